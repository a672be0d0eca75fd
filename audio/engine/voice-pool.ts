import type { Stage } from './stage';
import { KEY_UP, Voice } from './voice';

export const MAX_VOICES = 512;

/** All voices of an engine. Beyond MAX_VOICES there are as many again, in which stolen ones fade out. */
export class VoicePool {
  /** The first `count` are in use, though some may have ended since the last sweep. */
  readonly voices: Voice[];
  count = 0;

  constructor(private readonly stage: Stage) {
    this.voices = Array.from({ length: 2 * MAX_VOICES }, () => new Voice(stage));
  }

  reserveModulators(count: number): void {
    for (const { modulators } of this.voices) modulators.reserve(count);
  }

  active(): Voice[] {
    return this.voices.slice(0, this.count).filter(({ isActive }) => isActive);
  }

  /** A voice for the caller to start. */
  take(offset: number): Voice {
    if (this.count >= MAX_VOICES) this.makeRoom(offset);
    return this.voices[this.count++]!;
  }

  private makeRoom(offset: number): void {
    let playing = 0;
    let victim: Voice | undefined;
    for (let index = 0; index < this.count; index++) {
      const voice = this.voices[index]!;
      if (!voice.isActive || voice.isCut) continue;
      playing++;
      if (!victim || isMissedLess(voice, victim)) victim = voice;
    }
    if (victim && playing >= MAX_VOICES) {
      victim.cut(offset, true);
      if (!victim.hasSounded) victim.isActive = false;
    }
    if (this.count < this.voices.length) return;
    this.sweep();
    if (this.count < this.voices.length) return;
    this.quietestCut().isActive = false;
    this.sweep();
  }

  private quietestCut(): Voice {
    let quietest: Voice | undefined;
    for (let index = 0; index < this.count; index++) {
      const voice = this.voices[index]!;
      if (voice.isCut && (!quietest || voice.isQuieterThan(quietest))) quietest = voice;
    }
    return quietest!;
  }

  finishBlock(): void {
    const { placements } = this.stage;
    for (let index = 0; placements.hasMoved && index < this.count; index++) {
      const { panner, note } = this.voices[index]!;
      panner.place(note.source);
    }
    placements.hasMoved = false;
    for (let index = 0; index < this.count; index++) this.voices[index]!.finishBlock();
    this.sweep();
  }

  /** Moves the voices that have ended behind those in use, whose order is kept. */
  private sweep(): void {
    const { voices } = this;
    let kept = 0;
    for (let index = 0; index < this.count; index++) {
      const voice = voices[index]!;
      if (!voice.isActive) continue;
      if (kept < index) {
        voices[index] = voices[kept]!;
        voices[kept] = voice;
      }
      kept++;
    }
    this.count = kept;
  }
}

/** Released notes go before held ones, and the quietest first. */
function isMissedLess(voice: Voice, other: Voice): boolean {
  const isReleased = voice.keyState === KEY_UP;
  return isReleased === (other.keyState === KEY_UP) ? voice.isQuieterThan(other) : isReleased;
}
