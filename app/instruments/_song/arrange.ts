import { DRUM_KIT_FILE, PROGRAMS } from '@/audio/bank';
import { EVENT } from '@/audio/engine/events';
import type { ProgramChange, Song } from '@/audio/midi-song';

const DRUM_CHANNEL = 9;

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
export const songFrom = (song: Song, firstFrame: number): Song => ({
  frames: song.frames - firstFrame,
  events: song.events
    .filter(({ frame, kind }) => frame >= firstFrame || kind === EVENT.controller || kind === EVENT.bend)
    .map((event) => ({ ...event, frame: Math.max(0, event.frame - firstFrame) })),
});
