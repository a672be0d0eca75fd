import { setImmediate } from 'node:timers/promises';
import { zipBoard } from '@/circuit/open/pack-board';
import { CURRENT_FORMAT } from '@/circuit/save/format';
import { writeSave } from '@/circuit/save/write-save';
import { stateIdsOn } from '@/circuit/sim/saved-state';
import { Simulator } from '@/circuit/sim/simulator';
import { openBoardAt } from './board-files';
import { printResult } from './output';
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
  json?: boolean;
}

/** Between slices the process can notice Ctrl-C, or that its reader has gone. */
const SLICE_MS = 20;

export async function runBoard(file: string, options: RunOptions): Promise<void> {
  const ticks = wholeNumber('--ticks', options.ticks, 0);
  const every = options.every === undefined ? ticks : wholeNumber('--every', options.every, 1);
  const seed = wholeNumber('--seed', options.seed, 0);
  const board = await withScriptFiles((await openBoardAt(file)).board, options.script);
  const changes = (options.set ?? []).map((text) => parseChange(board, text)).sort((a, b) => a.tick - b.tick);

  const simulator = new Simulator(board, { seed });
  const printState = () => {
    const on = stateIdsOn(board, simulator.netStates());
    printResult(options, { tick: simulator.tick, on }, () => `tick ${simulator.tick}: ${on.join(' ') || 'all off'}`);
  };
  const takeChanges = (upTo: number) => changes.splice(0, changes.findLastIndex(({ tick }) => tick <= upTo) + 1);
  const atLoad = takeChanges(0);
  if (atLoad.length > 0) simulator.reset(atLoad);
  if (ticks === 0) printState();

  let sliceTicks = 1;
  while (simulator.tick < ticks) {
    for (const { component, on } of takeChanges(simulator.tick + 1)) {
      simulator.set(component, on);
      // A board that was idle may now be busy.
      sliceTicks = 1;
    }
    const beforeChange = (changes[0]?.tick ?? Infinity) - 1;
    const nextPrinted = simulator.tick + every - (simulator.tick % every);
    const step = Math.min(sliceTicks, Math.min(ticks, beforeChange, nextPrinted) - simulator.tick);
    const started = performance.now();
    simulator.run(step);
    sliceTicks = performance.now() - started < SLICE_MS ? 2 * step : Math.ceil(step / 2);
    if (simulator.tick === nextPrinted) printState();
    await setImmediate();
  }
  printStoppedParts(simulator);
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
