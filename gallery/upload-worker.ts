// The thread of limited-thread.ts. It answers each question with one message. portal/upload-worker.ts adds a job.
import { parentPort } from 'node:worker_threads';
import type { Binding } from '@/circuit/mods/bind-scripts';
import { sizesOfType, whyUnfit } from '@/circuit/mods/part-programs';
import { fileFromBlob } from '@/circuit/open/dropped-file';
import { type OpenedBoard, openBoard } from '@/circuit/open/open-board';
import { packBoard } from '@/circuit/open/pack-board';
import { SaveError } from '@/circuit/save/save-error';
import type { PegCounts } from '@/circuit/script/tree';
import type { Picture } from '@/circuit/view/picture';
import { type BoardContents, contentsOf } from './board-contents';
import { runDataSets, tidyDataSet } from './data-sets/thread-jobs';
import { drawBoard } from './draw-board';
import { type ParsedForm, parseForm } from './parse-form';

export type UploadedFiles = { path: string; blob: Blob }[];

export interface Accepted extends Pick<OpenedBoard, 'title' | 'description' | 'tags' | 'warnings'> {
  contents: BoardContents;
  /** All that may be stored of the upload. */
  file: Uint8Array<ArrayBuffer>;
  extension: string;
}

/** `draw` is for the board that was opened last. */
export type Question =
  | { job: 'parse'; body: Blob; contentType: string }
  | { job: 'open'; files: UploadedFiles }
  | { job: 'draw' }
  | { job: 'pegs'; save: Uint8Array; typeId: string }
  | { job: 'tidy'; save: Uint8Array; file: Uint8Array }
  | { job: 'test'; save: Uint8Array; bindings: Binding[]; sets: { name: string; csv: string }[] }
  | { job: 'fit'; source: string; sizes: [PegCounts, ...PegCounts[]] };

export interface Answers {
  parse: ParsedForm;
  open: { accepted: Accepted; gameThumbnail?: Uint8Array } | { refused: Pick<SaveError, 'problem' | 'message'> };
  draw: Picture;
  pegs: PegCounts[];
  tidy: ReturnType<typeof tidyDataSet>;
  test: ReturnType<typeof runDataSets>;
  fit: string | null;
}

let opened: OpenedBoard | undefined;

export async function openUpload(files: UploadedFiles): Promise<Answers['open']> {
  try {
    opened = await openBoard(files.map(({ path, blob }) => fileFromBlob(path, blob)));
  } catch (error) {
    if (!(error instanceof SaveError)) throw error;
    return { refused: { problem: error.problem, message: error.message } };
  }
  const { board, title, description, tags, warnings, thumbnail } = opened;
  const { bytes, extension } = packBoard(opened);
  // Copied on this thread and handed over, since the board still reads from its save.
  const file = new Uint8Array(bytes);
  const accepted = { title, description, tags, warnings, file, extension, contents: contentsOf(board) };
  return { accepted, gameThumbnail: thumbnail };
}

const storedBoard = async (save: Uint8Array) =>
  (await openBoard([{ path: '', size: save.length, read: async () => save }])).board;

parentPort?.on('message', async (question: Question) => {
  if (question.job === 'parse') {
    parentPort?.postMessage(await parseForm(question.body, question.contentType));
  } else if (question.job === 'open') {
    const answer = await openUpload(question.files);
    parentPort?.postMessage(answer, 'accepted' in answer ? [answer.accepted.file.buffer] : []);
  } else if (question.job === 'pegs') {
    parentPort?.postMessage(sizesOfType(await storedBoard(question.save), question.typeId));
  } else if (question.job === 'tidy') {
    parentPort?.postMessage(tidyDataSet(await storedBoard(question.save), question.file));
  } else if (question.job === 'test') {
    parentPort?.postMessage(runDataSets(await storedBoard(question.save), question.bindings, question.sets));
  } else if (question.job === 'fit') {
    parentPort?.postMessage(whyUnfit(question.source, question.sizes));
  } else if (question.job === 'draw' && opened) {
    const picture = drawBoard(opened.board, opened.world.palettes);
    parentPort?.postMessage(picture, [picture.pixels.buffer]);
  }
});
