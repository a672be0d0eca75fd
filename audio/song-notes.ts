import { DRUM_CHANNEL, DRUMS, PROGRAMS } from './bank';
import { type EngineEvent, EVENT } from './engine/events';
import { readSong } from './midi-song';
import { CONTROLLER } from './sfz/controller-numbers';
import { noteName } from './sfz/note-names';

/** A note with all that a Singer or Drum needs to play it. A Drum has no `note`. */
export interface PlainNote {
  startSeconds: number;
  endSeconds: number;
  instrument: string;
  note?: number;
  velocity: number;
  name: string;
}

/** What a song has that Singers and Drums cannot play. */
export interface LeftOut {
  pitchBends: number;
  /** Notes on channel 10 outside the General MIDI kit. */
  unknownDrums: number;
}

const FRAMES_PER_SECOND = 1e6;
const DEFAULT_VOLUME = 100;
const PEDAL_DOWN = 64;
const DRUMS_BY_KEY = new Map(DRUMS.map((drum) => [drum.key, drum]));

interface Struck {
  channel: number;
  track: number;
  key: number;
  program: number;
  velocity: number;
  /** The channel's highest volume while it sounds: a Singer cannot swell, and must not be lost to a fade-in. */
  volume: number;
  start: number;
  end: number;
}

/** Pairs the note-ons of one channel with whatever ends them. */
class Channel {
  /** By key, oldest first. */
  private readonly held = new Map<number, Struck[]>();
  /** By key: released, but kept sounding by the pedal. */
  private readonly sustained = new Map<number, Struck>();
  /** By key: how many more note-ons than note-offs the file has, and so how many notes must be ended some other way. */
  readonly unreleased = new Int32Array(256);
  private isPedalDown = false;
  volume = DEFAULT_VOLUME;
  program = 0;

  strike(note: Struck): void {
    const held = this.held.get(note.key) ?? [];
    if (held.length > 0 && this.unreleased[note.key]! > 0) this.abandon(held.shift()!, note.start);
    this.damp(note.key, note.start);
    held.push(note);
    this.held.set(note.key, held);
  }

  release(key: number, frame: number): void {
    const note = this.held.get(key)?.shift();
    if (!note) return;
    note.end = frame;
    if (!this.isPedalDown) return;
    this.damp(key, frame);
    this.sustained.set(key, note);
  }

  endTrack(track: number, frame: number): void {
    for (const [key, held] of this.held) {
      while (held[0]?.track === track && this.unreleased[key]! > 0) this.abandon(held.shift()!, frame);
    }
  }

  control(controller: number, value: number, frame: number): void {
    if (controller === CONTROLLER.volume) this.setVolume(value, frame);
    else if (controller === CONTROLLER.program) this.program = value % PROGRAMS.length;
    else if (controller === CONTROLLER.sustain) this.setPedal(value >= PEDAL_DOWN, frame);
    else if (controller === CONTROLLER.resetControllers) this.setPedal(false, frame);
    else if (controller === CONTROLLER.allNotesOff || controller === CONTROLLER.allSoundOff) {
      for (const [key, held] of this.held) while (held.length > 0) this.release(key, frame);
      if (controller === CONTROLLER.allSoundOff) this.dampAll(frame);
    }
  }

  private setVolume(volume: number, frame: number): void {
    this.volume = volume;
    for (const held of this.held.values()) {
      const note = held.at(-1);
      if (note) note.volume = note.start === frame ? volume : Math.max(note.volume, volume);
    }
  }

  private setPedal(isDown: boolean, frame: number): void {
    this.isPedalDown = isDown;
    if (!isDown) this.dampAll(frame);
  }

  private abandon(note: Struck, frame: number): void {
    note.end = frame;
    this.unreleased[note.key]!--;
  }

  private dampAll(frame: number): void {
    for (const key of this.sustained.keys()) this.damp(key, frame);
  }

  private damp(key: number, frame: number): void {
    const note = this.sustained.get(key);
    if (note) note.end = frame;
    this.sustained.delete(key);
  }
}

const isIntact = ({ frame, kind, number = -1, value = 0 }: EngineEvent) =>
  frame >= 0 && (kind !== EVENT.noteOn || (number >= 0 && number < 128 && value > 0));

function pairNotes(events: EngineEvent[], lastFrame: number): Struck[] {
  const channels = Array.from({ length: 16 }, () => new Channel());
  for (const { kind, part, number } of events) {
    if (part === undefined || number === undefined) continue;
    channels[part]!.unreleased[number]! += Number(kind === EVENT.noteOn) - Number(kind === EVENT.noteOff);
  }
  const notes: Struck[] = [];
  for (const { kind, frame, part, source = -1, number = 0, value = 0 } of events) {
    for (const channel of part === undefined ? channels : [channels[part]!]) {
      if (kind === EVENT.controller) channel.control(number, value, frame);
      else if (kind === EVENT.noteOff && part === undefined) channel.endTrack(source, frame);
      else if (kind === EVENT.noteOff) channel.release(number, frame);
      else if (kind === EVENT.noteOn) {
        const { program, volume } = channel;
        notes.push({
          channel: part!,
          track: source,
          key: number,
          program,
          velocity: value,
          volume,
          start: frame,
          end: lastFrame,
        });
        channel.strike(notes.at(-1)!);
      }
    }
  }
  return notes;
}

/** The notes of a General MIDI file in the order of their starts, with tempo, programs, pedal and volume worked in. */
export function readNotes(bytes: Uint8Array): { notes: PlainNote[]; leftOut: LeftOut } {
  const song = readSong(bytes, FRAMES_PER_SECOND);
  if (!song.events.every(isIntact)) throw new Error('it is damaged: an event is incomplete or out of range');
  const pitchBends = song.events.filter(({ kind, value }) => kind === EVENT.bend && value !== 0).length;
  const leftOut = { pitchBends, unknownDrums: 0 };
  const notes: PlainNote[] = [];
  for (const { channel, key, program, velocity, volume, start, end } of pairNotes(song.events, song.frames)) {
    const drum = DRUMS_BY_KEY.get(key);
    const name = noteName(key);
    const sound =
      channel === DRUM_CHANNEL
        ? drum && { instrument: drum.id, name: drum.name }
        : { instrument: PROGRAMS[program]!.id, note: key, name };
    if (!sound) leftOut.unknownDrums++;
    else if (volume > 0) {
      notes.push({
        ...sound,
        startSeconds: start / FRAMES_PER_SECOND,
        endSeconds: end / FRAMES_PER_SECOND,
        // General MIDI gives volume and velocity the same curve.
        velocity: Math.min(127, Math.ceil((velocity * volume) / DEFAULT_VOLUME)),
      });
    }
  }
  return { notes, leftOut };
}
