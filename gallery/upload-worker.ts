// The thread of check-upload.ts. It answers with an Inspection, and then, if it is sent any message, with a Picture.
import { parentPort, workerData } from 'node:worker_threads';
import { fileFromBlob } from '@/circuit/open/dropped-file';
import { type OpenedBoard, openBoard } from '@/circuit/open/open-board';
import { packBoard } from '@/circuit/open/pack-board';
import { SaveError } from '@/circuit/save/save-error';
import { type BoardContents, contentsOf } from './board-contents';
import { drawBoard } from './draw-board';

export type UploadedFiles = { path: string; blob: Blob }[];

export interface Accepted extends Pick<OpenedBoard, 'title' | 'description' | 'tags' | 'warnings'> {
  contents: BoardContents;
  /** All that may be stored of the upload. */
  file: Uint8Array;
  extension: string;
}

export type Inspection =
  { accepted: Accepted; gameThumbnail?: Uint8Array } | { refused: Pick<SaveError, 'problem' | 'message'> };

try {
  const opened = await openBoard((workerData as UploadedFiles).map(({ path, blob }) => fileFromBlob(path, blob)));
  const { board, title, description, tags, warnings, thumbnail } = opened;
  const { bytes, extension } = packBoard(opened);
  // Copied on this thread and handed over, since the board still reads from its save.
  const file = new Uint8Array(bytes);
  const accepted = { title, description, tags, warnings, file, extension, contents: contentsOf(board) };
  parentPort?.postMessage({ accepted, gameThumbnail: thumbnail } satisfies Inspection, [file.buffer]);
  parentPort?.once('message', () => {
    const picture = drawBoard(board, opened.world.palettes);
    parentPort?.postMessage(picture, [picture.pixels.buffer]);
  });
} catch (error) {
  if (!(error instanceof SaveError)) throw error;
  parentPort?.postMessage({ refused: { problem: error.problem, message: error.message } } satisfies Inspection);
}
