import type { Viewer } from '@/accounts/viewer';
import { database } from '@/platform/database/client';
import { readStoredFile } from '@/platform/file-store';
import { found } from './access';
import { examplePictures, findExample } from './example-boards';
import { type VersionNumber, visibleVersion } from './read-boards';

export type FileKind = 'file' | 'picture' | 'thumbnail';

export interface BoardFile {
  /** What to call the version's save when it is downloaded. */
  saveName: string;
  /** Changes when the content does. Examples have none. */
  hash?: string;
  read(): Promise<Uint8Array>;
}

/** The save or a picture of a stored board's version, or of an example. */
export async function findBoardFile(
  viewer: Viewer,
  id: string,
  kind: FileKind,
  number?: VersionNumber,
): Promise<BoardFile> {
  const example = findExample(id);
  if (example) {
    const read = async () => (kind === 'file' ? example.bytes : (await examplePictures(example))[kind]);
    return { saveName: `${id}.partialworld`, read };
  }
  const include = { board: { select: { title: true } } };
  const version = found(await database().boardVersion.findFirst({ ...visibleVersion(viewer, id, number), include }));
  const stem = version.board.title.replace(/[\p{Cc}\\/]/gu, '-') + (version.number > 1 ? ` v${version.number}` : '');
  const hash = version[`${kind}Hash`];
  return { saveName: `${stem}.${version.extension}`, hash, read: () => readStoredFile(hash) };
}
