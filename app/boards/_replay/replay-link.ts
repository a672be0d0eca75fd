import { REPLAY_FRAGMENT } from '@/app/boards/addresses';
import type { BoardPrints } from '@/circuit/replay/fingerprints';
import { type Replay, type ReplayProblem, readReplay } from '@/circuit/replay/replay-text';

export type LinkProblem = ReplayProblem | 'otherSave' | 'otherScripts';

export const linkedReplayText = () =>
  location.hash.startsWith(REPLAY_FRAGMENT) ? location.hash.slice(REPLAY_FRAGMENT.length) : undefined;

/** The replay, unless it would show this board in a state that its maker never saw. */
export function replayFor(text: string, prints: BoardPrints): Replay | LinkProblem {
  const replay = readReplay(text);
  if (typeof replay === 'string') return replay;
  if (replay.prints.save !== prints.save) return 'otherSave';
  return replay.prints.scripts === prints.scripts ? replay : 'otherScripts';
}
