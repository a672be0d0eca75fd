import { Analyser, start } from 'tone';
import { withEdits } from '@/audio/folders';
import { inspectInstrument } from '@/audio/inspect-instrument';
import type { Progress } from '@/audio/load-instrument';
import { noteName } from '@/audio/sfz/note-names';
import type { InstrumentFolder } from '@/audio/sfz/paths';
import type { Region } from '@/audio/sfz/region';
import type { Warning } from '@/audio/sfz/warnings';
import { SfzSampler } from '@/audio/sfz-sampler';
import type { Edits, Library } from './library';

/** The audio clock stands still while the first gesture starts it, which would leave a quick tap with no length. */
const SHORTEST_NOTE_SECONDS = 0.06;
export const FADE_MILLISECONDS = 150;

export interface Report {
  /** As the sampler plays them: it splits a plain wave by octave. */
  regions: Region[];
  /** As they are written. */
  regionCount: number;
  unsupported: string[];
  warnings: Warning[];
  /** The root file and those that it includes. */
  textFiles: string[];
}

/** One instrument, played by hand. */
export class LiveInstrument {
  readonly sampler: SfzSampler;
  readonly analyser = new Analyser('waveform', 2048);
  /** By note: the earliest time for its next event, so that its events stay in order. */
  private readonly notBefore = new Map<number, number>();
  private edits: Edits = {};
  /** One object through all edits, since the sampler keeps decoded samples by their folder. */
  readonly folder: InstrumentFolder = { read: (path) => withEdits(this.library.folder, this.edits).read(path) };

  /** `onWarning` is told of samples that fail when a note first asks for them. */
  constructor(
    private readonly library: Library,
    readonly file: string,
    onWarning: (warning: Warning) => void,
  ) {
    this.sampler = new SfzSampler({ limit: true, onWarning }).toDestination();
    this.sampler.connect(this.analyser);
  }

  async load(edits: Edits, onProgress: Progress): Promise<Report> {
    this.edits = edits;
    const { regions, unsupported, warnings } = await this.sampler.load(this.folder, this.file, onProgress);
    // The sampler knows nothing of samples that it has not needed yet.
    const { find } = this.library.folder;
    const textFiles = new Set<string>();
    const read = async (path: string) => {
      const name = await find(path);
      if (name !== undefined) textFiles.add(name);
      return this.folder.read(path);
    };
    const inspected = await inspectInstrument({ find, read }, this.file);
    return {
      regions,
      regionCount: inspected.regions.length,
      unsupported,
      warnings: [...inspected.warnings, ...warnings],
      textFiles: [...textFiles],
    };
  }

  /** Call it from a gesture, which is what lets the browser start sound. */
  wake(): Promise<void> {
    return start();
  }

  press(note: number, velocity: number): void {
    void this.wake();
    const time = this.timeFor(note);
    this.sampler.triggerAttack(noteName(note), time, velocity / 127);
    this.notBefore.set(note, time + SHORTEST_NOTE_SECONDS);
  }

  release(note: number): void {
    this.sampler.triggerRelease(noteName(note), this.timeFor(note));
  }

  /** `value` is from 0 to 127. */
  control(controller: number, value: number): void {
    this.sampler.setController(controller, value, this.sampler.immediate());
  }

  /** `amount` is from -1 to 1. */
  bend(amount: number): void {
    this.sampler.setBend(amount, this.sampler.immediate());
  }

  waveform(): Float32Array {
    return this.analyser.getValue() as Float32Array;
  }

  dispose(): void {
    this.sampler.cancel();
    setTimeout(() => {
      this.sampler.dispose();
      this.analyser.dispose();
    }, FADE_MILLISECONDS);
  }

  private timeFor(note: number): number {
    const now = this.sampler.immediate();
    // Capped, or notes played faster than the shortest one would fall further and further behind.
    return Math.max(now, Math.min(now + SHORTEST_NOTE_SECONDS, this.notBefore.get(note) ?? 0));
  }
}
