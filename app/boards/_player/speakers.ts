import { start } from 'tone';
import { Ensemble } from '@/audio/ensemble';
import { CENTRED, type Listener, placeSounds } from '@/circuit/player/note-placement';
import type { PlacedSound } from '@/circuit/player/panel';

// Importing this file brings in Tone.js, so the player does it only for a board that has sound.

export const unlockAudio = start;

export interface Speakers {
  /** For the simulator's worker, which sends its sound reports through it. */
  port: MessagePort;
  /** Instruments that the portal does not have, for which others stand in. */
  unknownIds: string[];
  /** Without a listener, every sound comes from the middle. */
  placeFor(listener: Listener | undefined): void;
  dispose(): void;
}

/** Loads the samples for `sounds` into Tone's current context. */
export async function openSpeakers(sounds: PlacedSound[]): Promise<Speakers> {
  const ensemble = new Ensemble().toDestination();
  const positions = sounds.map(({ position }) => position);
  const placeFor = (listener: Listener | undefined) => {
    const placements = listener && placeSounds(positions, listener);
    sounds.forEach(({ component }, index) => {
      const { pan, gain } = placements?.[index] ?? CENTRED;
      void [component, pan, gain];
    });
  };
  try {
    return { ...(await ensemble.load(sounds)), placeFor, dispose: () => ensemble.dispose() };
  } catch (error) {
    ensemble.dispose();
    throw error;
  }
}
