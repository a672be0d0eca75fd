import { loadBoard } from '@/circuit/parts/board';
import { describeBoard } from '@/circuit/parts/describe-board';
import { layOut } from '@/circuit/parts/layout';
import { SaveError } from '@/circuit/save/save-error';
import { buildScenery } from '@/circuit/view/scenery';
import { findPanel } from './panel';
import { Playback } from './playback';
import type { FromWorker, ToWorker } from './protocol';
import type { Speed } from './tick-clock';

// Browsers slow down a hidden tab's timers and stop its animation frames, but leave a worker's timers alone.

const report = (message: FromWorker, transfer: Transferable[] = []) => postMessage(message, { transfer });

let playback: Playback | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

/** A chain of zero timeouts is held to 4 ms each, which would halve the top speed. A message to ourselves is not. */
const wakeUp = new MessageChannel();
let wakeUpSent = false;
wakeUp.port1.onmessage = () => {
  wakeUpSent = false;
  advance();
};

function advance(): void {
  clearTimeout(timer);
  const waitMs = playback?.advance();
  if (waitMs === undefined) return;
  if (waitMs > 0) timer = setTimeout(advance, Math.ceil(waitMs));
  else if (!wakeUpSent) {
    wakeUpSent = true;
    wakeUp.port2.postMessage(null);
  }
}

function load(bytes: Uint8Array, speed: Speed): void {
  report({ type: 'stage', stage: 'reading' });
  const board = loadBoard(bytes);
  report({ type: 'stage', stage: 'building' });
  const layout = layOut(board);
  const panel = findPanel(board, layout);
  const scenery = buildScenery(board, layout, panel);
  report({ type: 'stage', stage: 'starting' });
  playback = new Playback(board, panel, speed, { nowMs: () => performance.now(), report });
  const { types, unknownTypes } = describeBoard(board);
  report(
    { type: 'loaded', scenery, panel, unknownParts: unknownTypes.map((id) => [id, types[id]!]) },
    [...scenery.blocks, ...scenery.wires].map(({ boxes }) => boxes.buffer),
  );
}

addEventListener('message', ({ data }: MessageEvent<ToWorker>) => {
  try {
    if (data.type === 'load') load(data.bytes, data.speed);
    else playback?.obey(data);
  } catch (error) {
    if (!(error instanceof SaveError)) throw error;
    report({ type: 'badFile', message: error.message });
  }
  advance();
});
