import type { Roles } from './cast';
import type { Engine } from './engine/engine';
import { type EngineEvent, EVENT, packEvents } from './engine/events';
import { type Listener, placementOf } from './placement';

export interface TickedNote {
  component: number;
  tick: number;
  on: boolean;
}

/** What a running board says of its music. `speed` is in ticks a second. */
export type Cue =
  | { type: 'notes'; speed: number; notes: TickedNote[] }
  | { type: 'pulse'; speed: number; tick: number }
  | { type: 'audition'; notes: TickedNote[] }
  | { type: 'silence' };

/** The answer to a pulse: how far the board's clock has got ahead of the audio clock. */
export interface Drift {
  type: 'drift';
  aheadMs: number;
}

/** Sound follows its tick by this much, so that a late message still arrives before its notes are due. */
export const LEAD_SECONDS = 0.1;
/** Past this, one of the clocks has stood still, as on a locked phone, and steering would take too long. */
const MAX_DRIFT_SECONDS = 0.5;
const AUDITION_SECONDS = 0.25;
/** This many notes that have ended are taken to ring on still, and follow the listener. */
const RINGING_NOTES = 128;

export function eventOf(roles: Roles, { component, on }: Omit<TickedNote, 'tick'>, frame: number): EngineEvent {
  const { part, key, velocity } = roles.get(component)!;
  return { frame, kind: on ? EVENT.noteOn : EVENT.noteOff, part, source: component, number: key, value: velocity };
}

/** Gives each note the frame of its tick. When a cue arrives does not matter, unless it is too late to be played. */
export class Conductor {
  private anchor: { tick: number; frame: number } | undefined;
  private lastPulseFrame = -1;
  private listener: Listener | undefined;
  private readonly held = new Set<number>();
  private readonly ringing: number[] = [];

  constructor(
    private readonly engine: Pick<Engine, 'schedule' | 'cancel'>,
    private readonly roles: Roles,
    private readonly sampleRate: number,
  ) {}

  /** `nowFrame` is the first frame that has not been rendered. */
  hear(cue: Cue, nowFrame: number): Drift | undefined {
    if (cue.type === 'pulse') return this.measure(cue.tick, cue.speed, nowFrame);
    if (cue.type === 'notes') this.schedule(cue.notes, cue.speed, nowFrame);
    else if (cue.type === 'audition') this.audition(cue.notes, nowFrame);
    else this.silence();
  }

  /** Only what sounds is moved, since a board may have a hundred thousand Singers. The rest are placed as they start. */
  listenFrom(listener: Listener | undefined): void {
    this.listener = listener;
    this.engine.schedule(packEvents([...this.held, ...this.ringing].map((source) => this.placing(source))));
  }

  private placing(source: number): EngineEvent {
    const { pan, gain } = placementOf(this.roles.get(source)!.position, this.listener);
    return { frame: 0, kind: EVENT.place, source, number: pan, value: gain };
  }

  private schedule(notes: TickedNote[], speed: number, nowFrame: number): void {
    const { tick } = notes[0]!;
    if (!this.anchor || this.frameOf(tick, speed) < nowFrame) this.dropAnchor(tick, nowFrame);
    this.play(notes.map((note) => eventOf(this.roles, note, this.frameOf(note.tick, speed))));
  }

  private measure(tick: number, speed: number, nowFrame: number): Drift | undefined {
    const isRunning = nowFrame > this.lastPulseFrame;
    this.lastPulseFrame = nowFrame;
    const aheadSeconds = this.anchor
      ? (this.frameOf(tick, speed) - nowFrame) / this.sampleRate - LEAD_SECONDS
      : -Infinity;
    // What has piled up would hold back all that follows.
    if (aheadSeconds > MAX_DRIFT_SECONDS) this.silence();
    if (Math.abs(aheadSeconds) > MAX_DRIFT_SECONDS) this.dropAnchor(tick, nowFrame);
    else if (isRunning) return { type: 'drift', aheadMs: 1000 * aheadSeconds };
  }

  private audition(notes: TickedNote[], nowFrame: number): void {
    const endFrame = nowFrame + Math.round(AUDITION_SECONDS * this.sampleRate);
    this.play(
      notes.flatMap(({ component }) => [
        eventOf(this.roles, { component, on: true }, nowFrame),
        eventOf(this.roles, { component, on: false }, endFrame),
      ]),
    );
  }

  private dropAnchor(tick: number, nowFrame: number): void {
    this.anchor = { tick, frame: nowFrame + LEAD_SECONDS * this.sampleRate };
  }

  private frameOf(tick: number, speed: number): number {
    const anchor = this.anchor!;
    return Math.round(anchor.frame + ((tick - anchor.tick) * this.sampleRate) / speed);
  }

  private play(events: EngineEvent[]): void {
    const placings: EngineEvent[] = [];
    for (const { kind, source = 0 } of events) {
      if (kind === EVENT.noteOn) {
        this.held.add(source);
        placings.push(this.placing(source));
      } else if (this.held.delete(source) && this.ringing.push(source) > RINGING_NOTES) this.ringing.shift();
    }
    this.engine.schedule(packEvents([...placings, ...events]));
  }

  private silence(): void {
    this.anchor = undefined;
    this.held.clear();
    this.engine.cancel();
  }
}

/** Runs in the worklet. The cues come straight from the simulator's worker, so a busy page cannot hold them up. */
export function conduct(port: MessagePort, conductor: Conductor, nowFrame: () => number): void {
  port.onmessage = ({ data }: MessageEvent<Cue>) => {
    const drift = conductor.hear(data, nowFrame());
    if (drift) port.postMessage(drift);
  };
}
