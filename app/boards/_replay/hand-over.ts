// Takes a report from the player to the ticket form, by way of the browser's database, so that it outlasts a sign-in.

export interface Report {
  body: string;
  /** The board with its replay. */
  file: File;
}

const STORE = 'reports';
const KEPT_MS = 24 * 3_600_000;

function inStore<Result>(use: (store: IDBObjectStore) => IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open('backplane.reports', 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(STORE, 'readwrite');
      const request = use(transaction.objectStore(STORE));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
      opening.result.close();
    };
  });
}

/** Returns its key. Reports that nobody came for are dropped. */
export async function leaveReport(report: Report): Promise<number> {
  const key = Date.now();
  await inStore((store) => {
    store.delete(IDBKeyRange.upperBound(key - KEPT_MS));
    return store.put(report, key);
  });
  return key;
}

export const findReport = (key: number) => inStore<Report | undefined>((store) => store.get(key));

export const dropReport = (key: number) => inStore((store) => store.delete(key));
