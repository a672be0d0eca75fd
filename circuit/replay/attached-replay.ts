import { REPLAY_FILE } from '@/circuit/open/board-paths';
import type { OpenedBoard } from '@/circuit/open/open-board';
import { zipBoard } from '@/circuit/open/pack-board';
import { type Replay, readReplay, writeReplay } from './replay-text';

/** The board as it is stored, with the replay as one more file beside its save. Undefined if that is too long. */
export function packWithReplay(opened: OpenedBoard, replay: Replay) {
  const text = writeReplay(replay);
  if (!text) return undefined;
  const sideFiles = new Map(opened.sideFiles).set(REPLAY_FILE, new TextEncoder().encode(text));
  return zipBoard({ ...opened, sideFiles }) as Uint8Array<ArrayBuffer>;
}

export function attachedReplay({ sideFiles }: OpenedBoard) {
  const bytes = sideFiles.get(REPLAY_FILE);
  if (!bytes) return undefined;
  const text = new TextDecoder().decode(bytes);
  const replay = readReplay(text);
  return { text, bindings: typeof replay === 'string' ? undefined : replay.bindings };
}
