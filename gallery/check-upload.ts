import { BoardBuilder } from '@/circuit/examples/board-builder';
import { loadBoard } from '@/circuit/parts/board';
import type { Picture } from '@/circuit/view/picture';
import { isRefusal, Refusal } from '@/platform/refusal';
import { drawBoard } from './draw-board';
import { type LimitedThread, type ThreadLimits, withThread } from './limited-thread';
import { type Pictures, picturesOfDrawing, picturesOfThumbnail } from './pictures';
import type { Accepted, Inspection, UploadedFiles } from './upload-worker';

export type CheckedUpload = Accepted & Pictures;

async function makePictures(thread: LimitedThread, warnings: string[], gameThumbnail?: Uint8Array): Promise<Pictures> {
  if (gameThumbnail) {
    try {
      const pictures = await picturesOfThumbnail(gameThumbnail);
      if (pictures) return pictures;
    } catch {
      warnings.push('The thumbnail is damaged or has too many pixels, so the portal drew its own picture.');
    }
  }
  try {
    return await picturesOfDrawing(await thread.answer<Picture>('draw'));
  } catch (error) {
    if (!isRefusal(error)) console.error(error);
    warnings.push('The portal could not draw this board, so its picture shows an empty one.');
    return picturesOfDrawing(drawBoard(loadBoard(new BoardBuilder(24, 14).toBytes())));
  }
}

async function inspect(thread: LimitedThread): Promise<CheckedUpload> {
  const inspection = await thread.answer<Inspection>();
  if ('refused' in inspection) {
    const { problem, message } = inspection.refused;
    throw new Refusal(problem === 'tooLarge' ? 'tooLarge' : 'invalid', message);
  }
  const { accepted, gameThumbnail } = inspection;
  return { ...accepted, ...(await makePictures(thread, accepted.warnings, gameThumbnail)) };
}

/** Opens an upload on a thread of its own, and gives what may be stored of it, with its pictures. */
export function checkUpload(files: File[], limits?: ThreadLimits): Promise<CheckedUpload> {
  const uploaded: UploadedFiles = files.map((blob) => ({ path: blob.name, blob }));
  return withThread('upload-worker', uploaded, inspect, limits);
}
