import { type Zippable, zipSync } from 'fflate';
import type { Board } from '@/circuit/parts/board';
import type { OpenedBoard } from './open-board';

export interface PackedBoard {
  bytes: Uint8Array;
  extension: 'logicworld' | 'partialworld' | 'zip';
}

const MAX_FOLDER_NAME_LENGTH = 60;

/**
 * What is stored and downloaded: the save unchanged if it came alone, else a zip of one folder with the save and its
 * allow-listed side files. The same board always gives the same bytes, and they open again with `openBoard`.
 */
export function packBoard(opened: OpenedBoard): PackedBoard {
  return opened.sideFiles.size === 0
    ? { bytes: opened.saveBytes, extension: extensionOf(opened.board) }
    : { bytes: zipBoard(opened), extension: 'zip' };
}

const extensionOf = ({ save }: Board) => (save.states.kind === 'world' ? 'logicworld' : 'partialworld');

export function zipBoard({
  board,
  saveBytes,
  sideFiles,
  title,
}: Pick<OpenedBoard, 'board' | 'saveBytes' | 'sideFiles' | 'title'>): Uint8Array {
  const folder = folderName(title);
  const entries: Zippable = { [`${folder}/data.${extensionOf(board)}`]: [saveBytes, { level: 1 }] };
  for (const [path, bytes] of sideFiles)
    entries[`${folder}/${path}`] = [bytes, { level: path.endsWith('.png') ? 0 : 6 }];
  // A zip's times are local, so this is the same in every time zone.
  return zipSync(entries, { mtime: new Date(2000, 0, 1) });
}

/** A name that every file system takes, and that `openBoard` gives no special meaning. */
function folderName(title: string): string {
  const words = title.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]*/gu) ?? [];
  const name = [...words.join(' ')].slice(0, MAX_FOLDER_NAME_LENGTH).join('').trim();
  return /^(|players|con|prn|aux|nul|com\d|lpt\d)$/i.test(name) ? 'Board' : name;
}
