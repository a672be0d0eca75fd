import { openAsBlob } from 'node:fs';
import { basename, resolve } from 'node:path';
import { DEFAULT_SONG_SPEED } from '@/circuit/music/score';
import { zipBoard } from '@/circuit/open/pack-board';
import { loadBoard } from '@/circuit/parts/board';
import { boardFromMidi } from '@/portal/midi-board';
import { printNote, printResult } from './output';
import { requireFile } from './sfz-folder';
import { wholeNumber } from './whole-number';
import { writeOutput } from './write-output';

export async function fromMidi(song: string, out: string, options: { speed?: string; json?: boolean }): Promise<void> {
  const speed = options.speed === undefined ? DEFAULT_SONG_SPEED : wholeNumber('--speed', options.speed, 1);
  if (resolve(song) === resolve(out)) throw new Error(`${out} is the song itself. Name another file to write.`);
  await requireFile(song);
  const { bytes, title, leftOut, ...facts } = await boardFromMidi(basename(song), await openAsBlob(song), speed);
  if (leftOut.pitchBends > 0) printNote("A Singer cannot bend its pitch, so the song's pitch bends are left out.");
  if (leftOut.unknownDrums > 0)
    printNote(`Drum notes outside the General MIDI kit are left out: ${leftOut.unknownDrums}`);
  const zip = () => zipBoard({ board: loadBoard(bytes), saveBytes: bytes, sideFiles: new Map(), title });
  await writeOutput(out, /\.zip$/i.test(out) ? zip() : bytes);
  printResult(
    options,
    { ...facts, leftOut },
    () => `Wrote ${out}: ${facts.notes} notes on ${facts.components} parts, ${facts.ticks} ticks at ${speed} a second.`,
  );
}
