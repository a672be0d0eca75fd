import { setImmediate } from 'node:timers/promises';
import { zipBoard } from '@/circuit/open/pack-board';
import type { Board } from '@/circuit/parts/board';
import type { Condition } from '@/circuit/probes/condition';
import { LAST_TICK } from '@/circuit/replay/moment';
import { Search } from '@/circuit/replay/search';
import { Timeline } from '@/circuit/replay/timeline';
import { CURRENT_FORMAT } from '@/circuit/save/format';
import { writeSave } from '@/circuit/save/write-save';
import { stateIdsOn } from '@/circuit/sim/saved-state';
import { openBoardAt } from './board-files';
import { chooseProbes, conditionOn, vcdOfRun } from './board-probes';
import { figure, printResult } from './output';
import { parseChange } from './parse-change';
import { printStoppedParts, withScriptFiles } from './script-files';
import { wholeNumber } from './whole-number';
import { writeOutput } from './write-output';

interface RunOptions {
  ticks: string;
  every?: string;
  set?: string[];
  script?: string[];
  seed: string;
  until?: string;
  vcd?: string;
  probe?: string[];
  json?: boolean;
}

/** Between slices the process can notice Ctrl-C, or that its reader has gone. */
const SLICE_MS = 20;

export async function runBoard(file: string, options: RunOptions): Promise<void> {
  const mostTicks = wholeNumber('--ticks', options.ticks, 0, LAST_TICK);
  const every = options.every === undefined ? undefined : wholeNumber('--every', options.every, 1);
  const seed = wholeNumber('--seed', options.seed, 0);
  if (options.probe && options.vcd === undefined)
    throw new Error('--probe chooses what --vcd writes, so it needs --vcd.');
  const opened = await openBoardAt(file);
  const board = await withScriptFiles(opened.board, options.script);
  const condition = options.until === undefined ? undefined : conditionOn(board, options.until);
  const vcd = options.vcd === undefined ? undefined : { path: options.vcd, probes: chooseProbes(board, options.probe) };
  const timeline = startTimeline(board, seed, options.set);

  const heldTick = condition && (await findTick(timeline, condition, mostTicks));
  const ticks = heldTick ?? mostTicks;
  const printsEnd = ticks === 0 || every === undefined || heldTick !== undefined;
  timeline.approach(every || vcd ? 0 : ticks);

  async function* slices(): AsyncGenerator<void> {
    do {
      const nextPrinted = every ? timeline.tick + every - (timeline.tick % every) : Infinity;
      timeline.runFor(Math.min(ticks, nextPrinted), SLICE_MS);
      const { tick } = timeline;
      if (tick === nextPrinted || (tick === ticks && printsEnd)) {
        const on = stateIdsOn(board, timeline.simulator.netStates());
        printResult(options, { tick, on }, () => `tick ${tick}: ${on.join(' ') || 'all off'}`);
      }
      yield setImmediate();
    } while (timeline.tick < ticks);
  }
  if (vcd) await writeOutput(vcd.path, vcdOfRun(timeline, opened.title, vcd.probes, slices()));
  else for await (const _ of slices());
  printStoppedParts(timeline.simulator);
  if (condition && heldTick === undefined) throw new Error(`The condition did not hold in ${figure(ticks)} ticks.`);
}

function startTimeline(board: Board, seed: number, settings: string[] = []): Timeline {
  const changes = settings.map((text) => parseChange(board, text));
  const atLoad = changes.filter(({ tick }) => tick === 0);
  const timeline = new Timeline(board, { nowMs: () => performance.now(), atLoad });
  // A control that is worked after one tick has its value in the next.
  const inputs = changes
    .filter(({ tick }) => tick > 0)
    .map(({ tick, address, on }) => ({ tick: tick - 1, address, on }));
  timeline.restart({ seed, inputs });
  return timeline;
}

/** The first tick in which the condition holds, if there is one by `lastTick`. The timeline may be left beyond it. */
async function findTick(timeline: Timeline, condition: Condition, lastTick: number): Promise<number | undefined> {
  const search = new Search(timeline, condition);
  while (timeline.tick < lastTick) {
    const end = search.runFor(SLICE_MS);
    if (end) return end.outcome === 'held' && end.tick <= lastTick ? end.tick : undefined;
    await setImmediate();
  }
  return undefined;
}

export async function convert(file: string, out: string, options: { json?: boolean }): Promise<void> {
  const opened = await openBoardAt(file);
  const saveBytes = writeSave(opened.board.save);
  const bytes = /\.zip$/i.test(out) ? zipBoard({ ...opened, saveBytes }) : saveBytes;
  await writeOutput(out, bytes);
  printResult(
    options,
    { formatVersion: CURRENT_FORMAT, bytes: bytes.length },
    () => `Wrote ${out} in format ${CURRENT_FORMAT}.`,
  );
}
