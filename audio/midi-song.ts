import type { MidiEvent } from 'midi-file';
import { type EngineEvent, EVENT } from './engine/events';
import { readMidiFile } from './midi-tracks';
import { CONTROLLER } from './sfz/controller-numbers';

export interface Song {
  /** Each MIDI channel is a part, and each track a source. */
  events: EngineEvent[];
  /** Where the longest track ends. */
  frames: number;
}

export interface ProgramChange {
  frame: number;
  part: number;
  program: number;
}

const DEFAULT_MICROSECONDS_PER_BEAT = 500_000;
const TRACKS_IN_SEQUENCE = 2;

/** Lifts both pedals and every key. */
export const LETTING_GO: Omit<EngineEvent, 'frame'>[] = [
  { kind: EVENT.controller, number: CONTROLLER.sustain, value: 0 },
  { kind: EVENT.controller, number: CONTROLLER.sostenuto, value: 0 },
  { kind: EVENT.noteOff },
];

function toEngineEvent(event: MidiEvent, source: number): Omit<EngineEvent, 'frame'> | undefined {
  switch (event.type) {
    case 'noteOn':
      return { kind: EVENT.noteOn, part: event.channel, source, number: event.noteNumber, value: event.velocity };
    case 'noteOff':
      return { kind: EVENT.noteOff, part: event.channel, source, number: event.noteNumber, value: event.velocity };
    case 'controller':
      return { kind: EVENT.controller, part: event.channel, number: event.controllerType, value: event.value };
    case 'pitchBend':
      return { kind: EVENT.bend, part: event.channel, value: event.value / (event.value > 0 ? 8191 : 8192) };
    case 'noteAftertouch':
      return { kind: EVENT.keyPressure, part: event.channel, number: event.noteNumber, value: event.amount };
    case 'channelAftertouch':
      return { kind: EVENT.controller, part: event.channel, number: CONTROLLER.channelPressure, value: event.amount };
    case 'programChange':
      return { kind: EVENT.controller, part: event.channel, number: CONTROLLER.program, value: event.programNumber };
    case 'setTempo':
      return { kind: EVENT.controller, number: CONTROLLER.tempo, value: 60e6 / event.microsecondsPerBeat };
    case 'endOfTrack':
      return { kind: EVENT.noteOff, source };
    default:
      return undefined;
  }
}

/** A MIDI file as engine events. A note that is never released sounds until its track ends. */
export function readSong(bytes: Uint8Array, sampleRate: number): Song & { programs: ProgramChange[] } {
  const { header, tracks } = readMidiFile(bytes);
  let trackTick = 0;
  const timeline = tracks
    .flatMap((track, source) => {
      if (header.format !== TRACKS_IN_SEQUENCE) trackTick = 0;
      return track.map((event) => {
        trackTick += event.deltaTime;
        return { event, source, tick: trackTick };
      });
    })
    .sort((a, b) => a.tick - b.tick);

  let microsecondsPerBeat = DEFAULT_MICROSECONDS_PER_BEAT;
  // SMPTE's 29 stands for NTSC's rate.
  const framesPerSecond = header.framesPerSecond === 29 ? 30_000 / 1001 : (header.framesPerSecond ?? 0);
  const secondsPerTick = () =>
    header.ticksPerBeat
      ? microsecondsPerBeat / 1e6 / header.ticksPerBeat
      : 1 / (framesPerSecond * (header.ticksPerFrame ?? 0));
  if (!Number.isFinite(secondsPerTick())) throw new Error('its header gives no length for a tick');

  const events: EngineEvent[] = [];
  let seconds = 0;
  let lastTick = 0;
  for (const { event, source, tick } of timeline) {
    seconds += (tick - lastTick) * secondsPerTick();
    lastTick = tick;
    if (event.type === 'setTempo') microsecondsPerBeat = event.microsecondsPerBeat;
    const played = toEngineEvent(event, source);
    if (played) events.push({ ...played, frame: Math.round(seconds * sampleRate) });
  }
  const frames = Math.round(seconds * sampleRate);
  events.push(...LETTING_GO.map((event) => ({ ...event, frame: frames })));
  const channels = channelsOf({ events }).map(
    (part): EngineEvent => ({ frame: 0, kind: EVENT.controller, part, number: CONTROLLER.channel, value: part + 1 }),
  );
  const programs = events
    .filter(({ kind, number }) => kind === EVENT.controller && number === CONTROLLER.program)
    .map(({ frame, part = 0, value = 0 }) => ({ frame, part, program: value }));
  return { events: [...channels, ...events], frames, programs };
}

export const channelsOf = ({ events }: Pick<Song, 'events'>): number[] => [
  ...new Set(events.flatMap(({ part }) => part ?? [])),
];

export const hasNotes = ({ events }: Song): boolean => events.some(({ kind }) => kind === EVENT.noteOn);
