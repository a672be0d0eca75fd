import { resolve } from 'node:path';
import { resolverOf } from '@/audio/assignments';
import { castOf } from '@/audio/cast';
import { BANK_FOLDER } from '@/audio/generated-files';
import { recordNotes } from '@/audio/record-notes';
import { encodeWav } from '@/audio/samples/wav';
import { listen, listenToSong, startButtonOf } from '@/circuit/music/listen';
import { layOut } from '@/circuit/parts/layout';
import { findPanel } from '@/circuit/player/panel';
import { DEFAULT_TICKS_PER_SECOND } from '@/circuit/sim/simulator';
import { packagePath } from '@/platform/package-root';
import { openBoardAt } from './board-files';
import { printNote, printResult } from './output';
import { parseChange } from './parse-change';
import { runScript } from './run-script';
import { printStoppedParts, withScriptFiles } from './script-files';
import { DiskFolder } from './sfz-folder';
import { wholeNumber } from './whole-number';
import { writeOutput } from './write-output';

interface Options {
  ticks: string;
  speed?: string;
  set?: string[];
  seed: string;
  script?: string[];
  json?: boolean;
}

const MAX_MINUTES = 61;

export async function record(file: string, out: string, options: Options): Promise<void> {
  const ticks = wholeNumber('--ticks', options.ticks, 1);
  const seed = wholeNumber('--seed', options.seed, 0);
  const chosenSpeed = options.speed === undefined ? undefined : wholeNumber('--speed', options.speed, 1);
  if (resolve(file) === resolve(out)) throw new Error(`${out} is the board itself. Name another file to write.`);
  const { board: plain, world } = await openBoardAt(file);
  const board = await withScriptFiles(plain, options.script);
  const ticksPerSecond = chosenSpeed ?? world.ticksPerSecond ?? DEFAULT_TICKS_PER_SECOND;
  if (ticks / ticksPerSecond > 60 * MAX_MINUTES) {
    throw new Error(
      `${ticks} ticks at ${ticksPerSecond} a second last over ${MAX_MINUTES} minutes. Record fewer ticks.`,
    );
  }
  const { sounds, controls } = findPanel(board, layOut(board));
  const changes = (options.set ?? []).map((text) => parseChange(board, text));
  const button = changes.length === 0 ? startButtonOf(board, controls) : undefined;
  const { notes: heard, simulator } =
    button === undefined ? listen(board, ticks, changes, seed) : listenToSong(board, ticks, button, seed);
  printStoppedParts(simulator);
  const notes = heard.filter(({ on }) => on).length;
  if (sounds.length === 0) printNote('The board has no Singer or Drum, so the recording is silent.');
  else if (notes === 0) printNote('No note starts in those ticks, so the recording is silent. --set works a control.');

  // A fresh checkout has not written its instruments yet.
  if ((await runScript(packagePath('bin/run.js'), ['assets'])) !== 0)
    throw new Error('The instruments could not be built.');
  const sounding = new Set(heard.map(({ component }) => component));
  const [inBank, folder] = [resolverOf([]), new DiskFolder(packagePath('public', 'generated', BANK_FOLDER))];
  const cast = await castOf(
    sounds.filter(({ component }) => sounding.has(component)),
    (sound) => ({ ...inBank(sound), folder }),
  );
  const unknownInstruments = cast.unknownIds;
  if (unknownInstruments.length > 0)
    printNote(`Others stand in for these instruments: ${unknownInstruments.join(', ')}`);
  const audio = await recordNotes(cast, heard, ticks, ticksPerSecond);
  await writeOutput(out, encodeWav(audio));
  const seconds = (audio.channels[0]?.length ?? 0) / audio.sampleRate;
  printResult(
    options,
    { seconds, notes, ticksPerSecond, unknownInstruments },
    () => `Wrote ${seconds.toFixed(2)} s to ${out}, at ${ticksPerSecond} ticks a second.`,
  );
}
