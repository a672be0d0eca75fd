// Call these in turn with the gallery's other writes.
import { database } from '@/platform/database/client';
import { deleteStoredFile, storeFile } from '@/platform/file-store';

export const HASH_FIELDS = { fileHash: true, pictureHash: true, thumbnailHash: true } as const;
export type Hashes = Record<keyof typeof HASH_FIELDS, string>;

/** Deletes those of the files that no version has any more. */
export async function releaseFiles(versions: Partial<Hashes>[]): Promise<void> {
  for (const hash of new Set(versions.flatMap((hashes) => Object.values(hashes)))) {
    const OR = Object.keys(HASH_FIELDS).map((column) => ({ [column]: hash }));
    const holder = await database().boardVersion.findFirst({ where: { OR }, select: { number: true } });
    if (!holder) await deleteStoredFile(hash);
  }
}

/** Stores a version's files and then its record, or neither. */
export async function storeFiles(
  { file, picture, thumbnail }: Record<'file' | 'picture' | 'thumbnail', Uint8Array>,
  record: (hashes: Hashes) => Promise<unknown>,
): Promise<void> {
  const stored: Partial<Hashes> = {};
  try {
    stored.fileHash = await storeFile(file);
    stored.pictureHash = await storeFile(picture);
    stored.thumbnailHash = await storeFile(thumbnail);
    await record(stored as Hashes);
  } catch (error) {
    await releaseFiles([stored]);
    throw error;
  }
}
