import type { NoteEvent, Sound } from '@/circuit/sim/notes';
import type { SoundReport } from './protocol';
import type { Speed } from './tick-clock';

/** Times are seconds on the audio clock. A source sounds one note at a time. */
export interface Instrument {
  noteOn(source: number, sound: Sound, velocity: number, seconds: number): void;
  noteOff(source: number, seconds: number): void;
  /** Drops what is scheduled and fades what sounds. */
  cancel(): void;
}

/** Sound follows its tick by this much, so that a late message still arrives before its notes are due. */
export const LEAD_SECONDS = 0.1;
const MIN_LEAD_SECONDS = 0.01;
const MAX_LEAD_SECONDS = 1;
const AUDITION_SECONDS = 0.25;

/** Gives each note the time of its tick. When a message arrives does not matter, unless it is too late to be played. */
export class NoteScheduler {
  private anchor: { tick: number; seconds: number } | undefined;

  constructor(
    private readonly instrument: Instrument,
    private readonly nowSeconds: () => number,
  ) {}

  hear(report: SoundReport): void {
    if (report.type === 'notes') this.schedule(report.notes, report.speed);
    else if (report.type === 'audition') this.audition(report.notes);
    else this.silence();
  }

  private schedule(notes: NoteEvent[], speed: Speed): void {
    const now = this.nowSeconds();
    const firstTick = notes[0]!.tick;
    const lead = this.anchor ? this.anchor.seconds + (firstTick - this.anchor.tick) / speed - now : 0;
    // The audio clock stood still, as on a locked phone: what has piled up would all sound at once.
    if (lead > MAX_LEAD_SECONDS) this.silence();
    if (!this.anchor || lead < MIN_LEAD_SECONDS) this.anchor = { tick: firstTick, seconds: now + LEAD_SECONDS };
    for (const note of notes) this.play(note, this.anchor.seconds + (note.tick - this.anchor.tick) / speed);
  }

  private audition(notes: NoteEvent[]): void {
    const seconds = this.nowSeconds() + MIN_LEAD_SECONDS;
    for (const note of notes) {
      this.play(note, seconds);
      this.instrument.noteOff(note.component, seconds + AUDITION_SECONDS);
    }
  }

  private play(note: NoteEvent, seconds: number): void {
    if (note.on) this.instrument.noteOn(note.component, note, note.velocity, seconds);
    else this.instrument.noteOff(note.component, seconds);
  }

  private silence(): void {
    this.anchor = undefined;
    this.instrument.cancel();
  }
}
