import type { NoteEvent } from '@/circuit/sim/simulator';
import type { Speed } from './tick-clock';

export const MAX_NOTES_PER_SECOND = 400;
export const MAX_NOTES_AT_ONCE = 256;

/** Lets through as many notes as an instrument can play, and the end of every note whose start it let through. */
export class NoteGate {
  /** By component: the notes whose inputs are on, heard or not. */
  private readonly held = new Map<number, NoteEvent>();
  private readonly heard = new Set<number>();
  private passed: NoteEvent[] = [];
  /** Undefined while the gate is shut. */
  private speed: Speed | undefined;
  private allowance = 0;
  private lastTick = 0;

  add(note: NoteEvent): void {
    if (note.on) {
      this.held.set(note.component, note);
      this.start(note);
    } else {
      this.held.delete(note.component);
      if (this.heard.delete(note.component)) this.passed.push(note);
    }
  }

  open(speed: Speed, tick: number): void {
    this.speed = speed;
    this.allowance = MAX_NOTES_AT_ONCE;
    this.lastTick = tick;
  }

  /** Starts the notes that are held again, for a listener who missed their start or had them cut. */
  restartHeld(): void {
    for (const note of this.held.values()) this.start({ ...note, tick: this.lastTick });
  }

  shut(): void {
    this.speed = undefined;
    this.heard.clear();
    this.passed = [];
  }

  forgetHeld(): void {
    this.held.clear();
  }

  take(): NoteEvent[] {
    return this.passed.splice(0);
  }

  private start(note: NoteEvent): void {
    if (this.speed === undefined) return;
    const earned = ((note.tick - this.lastTick) / this.speed) * MAX_NOTES_PER_SECOND;
    this.allowance = Math.min(MAX_NOTES_AT_ONCE, this.allowance + earned);
    this.lastTick = note.tick;
    if (this.allowance < 1) return;
    this.allowance--;
    this.heard.add(note.component);
    this.passed.push(note);
  }
}
