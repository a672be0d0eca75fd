/** A file that a user chose. It is read only if the board needs it. */
export interface DroppedFile {
  /** Its name, after any folders that were chosen with it. */
  path: string;
  size: number;
  read(): Promise<Uint8Array>;
}

export function fileFromBytes(path: string, bytes: Uint8Array): DroppedFile {
  return { path, size: bytes.length, read: async () => bytes };
}

export function fileFromBlob(path: string, blob: Blob): DroppedFile {
  return { path, size: blob.size, read: async () => new Uint8Array(await blob.arrayBuffer()) };
}
