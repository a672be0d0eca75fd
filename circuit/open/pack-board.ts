import { type Zippable, zipSync } from 'fflate';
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
export function packBoard({ board, saveBytes, sideFiles, title }: OpenedBoard): PackedBoard {
  const extension = board.save.states.kind === 'world' ? 'logicworld' : 'partialworld';
  if (sideFiles.size === 0) return { bytes: saveBytes, extension };
  const folder = folderName(title);
  const entries: Zippable = { [`${folder}/data.${extension}`]: [saveBytes, { level: 1 }] };
  for (const [path, bytes] of sideFiles)
    entries[`${folder}/${path}`] = [bytes, { level: path.endsWith('.png') ? 0 : 6 }];
  // A zip's times are local, so this is the same in every time zone.
  return { bytes: zipSync(entries, { mtime: new Date(2000, 0, 1) }), extension: 'zip' };
}

/** A name that every file system takes, and that `openBoard` gives no special meaning. */
function folderName(title: string): string {
  const words = title.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]*/gu) ?? [];
  const name = [...words.join(' ')].slice(0, MAX_FOLDER_NAME_LENGTH).join('').trim();
  return /^(|players|con|prn|aux|nul|com\d|lpt\d)$/i.test(name) ? 'Board' : name;
}
