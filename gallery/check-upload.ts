import { BoardBuilder } from '@/circuit/examples/board-builder';
import { loadBoard } from '@/circuit/parts/board';
import { isRefusal, Refusal } from '@/platform/refusal';
import { drawBoard } from './draw-board';
import { type Ask, type ThreadLimits, withThread } from './limited-thread';
import { type Pictures, picturesOfDrawing, picturesOfThumbnail } from './pictures';
import type { Accepted } from './upload-worker';

export type CheckedUpload = Accepted & Pictures;

async function makePictures(ask: Ask, warnings: string[], gameThumbnail?: Uint8Array): Promise<Pictures> {
  if (gameThumbnail) {
    try {
      const pictures = await picturesOfThumbnail(gameThumbnail);
      if (pictures) return pictures;
    } catch {
      warnings.push('The thumbnail is damaged or has too many pixels, so the portal drew its own picture.');
    }
  }
  try {
    return await picturesOfDrawing(await ask({ job: 'draw' }));
  } catch (error) {
    if (!isRefusal(error)) console.error(error);
    warnings.push('The portal could not draw this board, so its picture shows an empty one.');
    return picturesOfDrawing(drawBoard(loadBoard(new BoardBuilder(24, 14).toBytes())));
  }
}

async function inspect(ask: Ask, files: File[]): Promise<CheckedUpload> {
  const inspection = await ask({ job: 'open', files: files.map((blob) => ({ path: blob.name, blob })) });
  if ('refused' in inspection) {
    const { problem, message } = inspection.refused;
    throw new Refusal(problem === 'tooLarge' ? 'tooLarge' : 'invalid', message);
  }
  const { accepted, gameThumbnail } = inspection;
  return { ...accepted, ...(await makePictures(ask, accepted.warnings, gameThumbnail)) };
}

/** Opens an account's upload off the request thread, and gives what may be stored of it, with its pictures. */
export function checkUpload(account: string, files: File[], limits?: Partial<ThreadLimits>): Promise<CheckedUpload> {
  return withThread(account, (ask) => inspect(ask, files), limits);
}
