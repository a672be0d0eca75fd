export const attachmentPath = (id: string) => `/api/v1/attachments/${encodeURIComponent(id)}`;
export const attachmentFilePath = (id: string) => `${attachmentPath(id)}/file`;

/** The `items` of one of the API's lists. With a `body` the request is a POST. */
export async function fetchItems<Item>(path: string, signal: AbortSignal, body?: string): Promise<Item[]> {
  const response = await fetch(path, { signal, body, method: body ? 'POST' : 'GET' });
  if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
  return (await response.json()).items;
}

/** Tells whether the portal did it. */
export function changeAttachment(id: string, change: { private: boolean } | 'delete'): Promise<boolean> {
  const request = change === 'delete' ? { method: 'DELETE' } : { method: 'PATCH', body: JSON.stringify(change) };
  return fetch(attachmentPath(id), request).then(
    ({ ok, status }) => ok || (change === 'delete' && status === 404),
    () => false,
  );
}
