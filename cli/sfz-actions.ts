import { readFile } from 'node:fs/promises';
import { join, relative, resolve } from 'node:path';
import { inspectInstrument, regionsBySample } from '@/audio/inspect-instrument';
import { readInstrument } from '@/audio/load-instrument';
import { hasNotes, readSong } from '@/audio/midi-song';
import { RENDER_SAMPLE_RATE, renderSong } from '@/audio/render-song';
import { encodeWav } from '@/audio/samples/wav';
import { describeWarning, type Warning } from '@/audio/sfz/warnings';
import { messageOf, Refusal } from '@/platform/refusal';
import { printNote, printResult } from './output';
import { type DiskFolder, openInstrument, requireFile } from './sfz-folder';
import { writeOutput } from './write-output';

interface Options {
  root?: string;
  json?: boolean;
}

/** With paths that an editor or a terminal can follow from here. */
const describeWarnings = ({ root }: DiskFolder, warnings: Warning[]) =>
  warnings.map((warning) => describeWarning({ ...warning, file: relative('.', join(root, warning.file)) }));

export async function printInfo(sfzFile: string, options: Options): Promise<void> {
  const { folder, file } = await openInstrument(sfzFile, options.root);
  const { regions, unsupported, warnings: found } = await inspectInstrument(folder, file);
  const warnings = describeWarnings(folder, found);
  if (!options.json) warnings.forEach(printNote);
  printResult(options, { regions: regions.length, unsupported, warnings }, () =>
    [
      `Regions: ${regions.length}`,
      `Unsupported opcodes: ${unsupported.join(', ') || 'none'}`,
      `Warnings: ${warnings.length}`,
    ].join('\n'),
  );
}

export async function render(sfzFile: string, songFile: string, outFile: string, options: Options): Promise<void> {
  const { folder, file } = await openInstrument(sfzFile, options.root);
  const instrument = await readInstrument(folder, file);
  if (instrument.regions.length === 0) throw new Refusal('invalid', `${sfzFile} has no regions to play.`);
  const inputs = [
    sfzFile,
    songFile,
    ...[...regionsBySample(instrument.regions).keys()].map((sample) => join(folder.root, sample)),
  ];
  if (inputs.some((input) => resolve(input) === resolve(outFile))) {
    throw new Refusal('invalid', `${outFile} is also an input. Name another file to write.`);
  }
  await requireFile(songFile);
  const song = await readFile(songFile)
    .then((bytes) => readSong(bytes, RENDER_SAMPLE_RATE))
    .catch((error) => {
      throw new Refusal('invalid', `${songFile} cannot be played: ${messageOf(error)}.`);
    });
  const { audio, warnings: unloaded, loadedSamples } = await renderSong(folder, instrument, song);
  const warnings = describeWarnings(folder, [...instrument.warnings, ...unloaded]);
  warnings.forEach(printNote);
  if (unloaded.length > 0 && loadedSamples === 0) {
    throw new Refusal(
      'invalid',
      `None of the samples that the song needs could be read, so ${outFile} was not written.`,
    );
  }
  if (!hasNotes(song)) printNote(`${songFile} has no notes, so the result is silent.`);
  else if (loadedSamples === 0)
    printNote('The instrument has no region for any note of the song, so the result is silent.');
  await writeOutput(outFile, encodeWav(audio));
  const seconds = (audio.channels[0]?.length ?? 0) / audio.sampleRate;
  printResult(options, { seconds, warnings }, () => `Wrote ${seconds.toFixed(2)} s to ${outFile}`);
}
