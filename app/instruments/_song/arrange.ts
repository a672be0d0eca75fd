import { DRUM_CHANNEL, DRUM_KIT_FILE, PROGRAMS } from '@/audio/bank';
import { type EngineEvent, EVENT } from '@/audio/engine/events';
import type { ProgramChange, Song } from '@/audio/midi-song';

export interface Arrangement {
  song: Song;
  /** The bank's file for each part of the song. */
  files: string[];
}

/** Gives each program of each channel a part, so that a note rings on when its channel changes program. */
export function arrangeGeneralMidi(song: Song & { programs: ProgramChange[] }): Arrangement {
  const files: string[] = [];
  const partsByChannel = new Map<number, Map<string, number>>();
  const programs = new Map<number, number>();
  const changes = song.programs.toReversed();

  const withNotesPlaced = song.events.map((event) => {
    for (let change = changes.at(-1); change && change.frame <= event.frame; change = changes.at(-1)) {
      programs.set(change.part, change.program);
      changes.pop();
    }
    if (event.kind !== EVENT.noteOn) return event;
    const channel = event.part ?? 0;
    const program = programs.get(channel) ?? 0;
    const file = channel === DRUM_CHANNEL ? DRUM_KIT_FILE : PROGRAMS[program]?.file;
    if (file === undefined) throw new RangeError(`General MIDI has no program ${program}.`);
    const parts = partsByChannel.get(channel) ?? new Map<string, number>();
    const part = parts.get(file) ?? files.push(file) - 1;
    partsByChannel.set(channel, parts.set(file, part));
    return { ...event, part };
  });

  const events = withNotesPlaced.flatMap((event) => {
    if (event.kind === EVENT.noteOn) return [event];
    const parts = event.part === undefined ? files.keys() : (partsByChannel.get(event.part)?.values() ?? []);
    return Array.from(parts, (part) => ({ ...event, part }));
  });
  return { song: { frames: song.frames, events }, files };
}

/** The rest of a song, with the controllers as they stand at that frame. */
export function songFrom(song: Song, firstFrame: number): Song {
  // Only the last move of each, or all the pedal noises that were skipped would sound at once.
  const standing = new Map<string, EngineEvent>();
  for (const event of song.events) {
    if (event.frame >= firstFrame || (event.kind !== EVENT.controller && event.kind !== EVENT.bend)) continue;
    const name = `${event.kind} ${event.part} ${event.number}`;
    standing.delete(name);
    standing.set(name, event);
  }
  const events = [...standing.values(), ...song.events.filter(({ frame }) => frame >= firstFrame)];
  return {
    frames: song.frames - firstFrame,
    events: events.map((event) => ({ ...event, frame: Math.max(0, event.frame - firstFrame) })),
  };
}
