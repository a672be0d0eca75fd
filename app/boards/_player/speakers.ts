import { immediate, start } from 'tone';
import { Ensemble } from '@/audio/ensemble';
import { NoteScheduler } from '@/circuit/player/note-scheduler';
import type { Sound } from '@/circuit/sim/notes';

// Importing this file brings in Tone.js, so the player does it only for a board that has sound.

export const unlockAudio = start;

export interface Speakers {
  scheduler: NoteScheduler;
  /** Instruments that the portal does not have, for which others stand in. */
  unknownIds: string[];
  dispose(): void;
}

/** Loads the samples for `sounds` into Tone's current context. */
export async function openSpeakers(sounds: Sound[], nowSeconds: () => number = immediate): Promise<Speakers> {
  const ensemble = new Ensemble().toDestination();
  try {
    const { unknownIds } = await ensemble.load(sounds);
    return { scheduler: new NoteScheduler(ensemble, nowSeconds), unknownIds, dispose: () => ensemble.dispose() };
  } catch (error) {
    ensemble.dispose();
    throw error;
  }
}
