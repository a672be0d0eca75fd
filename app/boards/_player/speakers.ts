import { Gain, start } from 'tone';
import { fetchResolver } from '@/audio/assignments';
import { Ensemble } from '@/audio/ensemble';
import { reachFrom } from '@/audio/placement';
import type { PlacedSound } from '@/circuit/player/panel';
import type { Ears } from './listener';

// Importing this file brings in Tone.js, so the player does it only for a board that has sound.

export const unlockAudio = start;

const FADE_SECONDS = 0.03;

export interface Speakers {
  /** For the simulator's worker, which sends its sound reports through it. */
  port: MessagePort;
  /** Instruments that the portal does not have, for which others stand in. */
  unknownIds: string[];
  /** Without ears, every sound comes from the middle. */
  placeFor(ears: Ears | undefined): void;
  /** From 0 to 1. */
  setVolume(volume: number): void;
  dispose(): void;
}

/** Loads the samples for `sounds` into Tone's current context. */
export async function openSpeakers(sounds: PlacedSound[]): Promise<Speakers> {
  const fader = new Gain().toDestination();
  const ensemble = new Ensemble().connect(fader);
  const dispose = () => {
    ensemble.dispose();
    fader.dispose();
  };
  try {
    return {
      ...(await ensemble.load(sounds, await fetchResolver())),
      placeFor: (ears) =>
        ensemble.listenFrom(ears && { ...ears, reach: reachFrom(ears.position, sounds, ears.earshot) }),
      // Squared, equal steps sound about equal.
      setVolume: (volume) => fader.gain.rampTo(volume ** 2, FADE_SECONDS),
      dispose,
    };
  } catch (error) {
    dispose();
    throw error;
  }
}
