import { writeMidi } from 'midi-file';

// An event is [its tick, the event]. At the default tempo, 1,000 ticks are a second.

export const strike = (tick, noteNumber, velocity = 100, channel = 0) => [
  tick,
  { type: 'noteOn', noteNumber, velocity, channel },
];
export const lift = (tick, noteNumber, channel = 0) => [tick, { type: 'noteOff', noteNumber, velocity: 0, channel }];
export const note = (tick, length, key, velocity = 100, channel = 0) => [
  strike(tick, key, velocity, channel),
  lift(tick + length, key, channel),
];
export const control = (tick, controllerType, value, channel = 0) => [
  tick,
  { type: 'controller', controllerType, value, channel },
];
export const program = (tick, programNumber, channel = 0) => [tick, { type: 'programChange', programNumber, channel }];
export const tempo = (tick, microsecondsPerBeat) => [tick, { type: 'setTempo', microsecondsPerBeat }];

export function midiOf(tracks, header: object = { ticksPerBeat: 500 }) {
  const written = tracks.map((track) => [
    ...track
      .toSorted((a, b) => a[0] - b[0])
      .map(([tick, event], index, all) => ({ ...event, deltaTime: tick - (all[index - 1]?.[0] ?? 0) })),
    { type: 'endOfTrack', deltaTime: 0 },
  ]);
  const format = tracks.length > 1 ? 1 : 0;
  return Uint8Array.from(writeMidi({ header: { format, numTracks: tracks.length, ...header }, tracks: written }));
}
