import { useEffect, useState } from 'react';
import type { ChosenFile } from '@/app/boards/chosen-files';
import { messageOf } from '@/platform/refusal';
import type { MidiBoard } from '@/portal/midi-board';

export interface Converted {
  board: MidiBoard;
  /** The board as the player and the upload take it. */
  files: [ChosenFile];
}

/** Converts again whenever the file or the speed changes. Gives undefined until there is an outcome. */
export function useConversion(midi: File | undefined, ticksPerSecond: number) {
  const [outcome, setOutcome] = useState<Converted | { problem: string }>();
  useEffect(() => {
    if (!midi) return;
    let isWanted = true;
    setOutcome(undefined);
    import('@/portal/midi-board')
      .then(({ boardFromMidi }) => boardFromMidi(midi.name, midi, ticksPerSecond))
      .then((board): Converted => {
        const path = `${board.title}.partialworld`;
        return { board, files: [{ path, file: new File([board.bytes], path) }] };
      })
      .catch((error: unknown) => ({ problem: messageOf(error) }))
      .then((result) => isWanted && setOutcome(result));
    return () => {
      isWanted = false;
    };
  }, [midi, ticksPerSecond]);
  return outcome;
}
