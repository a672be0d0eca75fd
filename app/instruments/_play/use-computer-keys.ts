import { useEffect, useEffectEvent } from 'react';
import type { Fingers } from './use-fingers';

/** One for each semitone from C, by their place on a QWERTY keyboard, so that every layout has the same shape. */
export const NOTE_KEYS = [..."AWSEDFTGYHUJKOLP;'"];
const NOTE_CODES = NOTE_KEYS.map((key) => ({ ';': 'Semicolon', "'": 'Quote' })[key] ?? `Key${key}`);
const VELOCITY_STEP = 16;
const TYPED_IN = 'input:not([type=range]), textarea, [contenteditable], dialog';

interface Controls {
  fingers: Fingers;
  firstNote: number;
  shiftOctave(by: number): void;
  shiftVelocity(by: number): void;
}

export function useComputerKeys({ fingers, firstNote, shiftOctave, shiftVelocity }: Controls): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const isTyping = event.target instanceof Element && event.target.closest(TYPED_IN) !== null;
    if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
    const semitone = NOTE_CODES.indexOf(event.code);
    const action =
      semitone >= 0
        ? () => fingers.place(event.code, firstNote + semitone)
        : {
            KeyZ: () => shiftOctave(-1),
            KeyX: () => shiftOctave(1),
            KeyC: () => shiftVelocity(-VELOCITY_STEP),
            KeyV: () => shiftVelocity(VELOCITY_STEP),
          }[event.code];
    if (!action) return;
    // Otherwise the instrument menu would jump to the letter.
    event.preventDefault();
    if (!event.repeat) action();
  });
  const onKeyUp = useEffectEvent(({ code }: KeyboardEvent) => fingers.place(code));

  useEffect(() => {
    const listening = new AbortController();
    addEventListener('keydown', (event) => onKeyDown(event), listening);
    addEventListener('keyup', (event) => onKeyUp(event), listening);
    return () => listening.abort();
  }, []);
}
