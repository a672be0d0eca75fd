import { type MouseEvent, type PointerEvent, useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { LiveInstrument } from '@/app/instruments/live-instrument';

const CLICK_MILLISECONDS = 300;

/** Begins the name of each key of a MIDI keyboard, which reports its release wherever the focus is. */
export const MIDI_FINGER = 'midi';

/** A finger is anything that can hold one note: the mouse, a touch, or a key of the computer or a MIDI keyboard. */
export interface Fingers {
  down: ReadonlySet<number>;
  /** Moves a finger to a note, or with no note lifts it. */
  place(finger: string, note?: number, velocity?: number): void;
  liftAll(which: (finger: string) => boolean): void;
}

/** A note sounds while any finger is on it. They are lifted when the window loses focus or the instrument changes. */
export function useFingers(
  live: LiveInstrument | undefined,
  velocity: number,
  onNote: (note: number) => void,
): Fingers {
  const [down, setDown] = useState<ReadonlySet<number>>(new Set());
  const notes = useMemo(() => new Map<string, number>(), []);

  function place(finger: string, note?: number, struckVelocity = velocity) {
    const before = notes.get(finger);
    if (before === note) return;
    notes.delete(finger);
    const others = new Set(notes.values());
    if (before !== undefined && !others.has(before)) live?.release(before);
    if (note !== undefined) {
      if (!others.has(note)) live?.press(note, struckVelocity);
      notes.set(finger, note);
      onNote(note);
    }
    setDown(new Set(notes.values()));
  }

  function liftAll(which: (finger: string) => boolean) {
    for (const finger of [...notes.keys()].filter(which)) place(finger);
  }

  const onFocusLost = useEffectEvent(() => liftAll((finger) => !finger.startsWith(MIDI_FINGER)));
  // biome-ignore lint/correctness/useExhaustiveDependencies: another instrument starts with no finger down
  useEffect(() => {
    const listening = new AbortController();
    addEventListener('blur', () => onFocusLost(), listening);
    // While Command is down, macOS reports no other key going up.
    addEventListener('keydown', ({ key }) => key === 'Meta' && onFocusLost(), listening);
    document.addEventListener('visibilitychange', () => onFocusLost(), listening);
    return () => {
      listening.abort();
      notes.clear();
      setDown(new Set());
    };
  }, [live, notes]);

  return { down, place, liftAll };
}

function noteOf(element: Element | null): number | undefined {
  const key = element?.closest<HTMLElement>('[data-note]');
  return key ? Number(key.dataset.note) : undefined;
}

/** Makes a surface of `data-note` buttons playable by mouse and by several touches, which may slide across it. */
export function surfaceHandlers({ place }: Fingers) {
  const follow = ({ pointerId, clientX, clientY }: PointerEvent) =>
    place(`pointer ${pointerId}`, noteOf(document.elementFromPoint(clientX, clientY)));
  return {
    onPointerDown(event: PointerEvent) {
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      follow(event);
    },
    onPointerMove(event: PointerEvent) {
      if (event.currentTarget.hasPointerCapture(event.pointerId)) follow(event);
    },
    onLostPointerCapture: ({ pointerId }: PointerEvent) => place(`pointer ${pointerId}`),
    onContextMenu: (event: MouseEvent) => event.preventDefault(),
    // A click with no pointer comes from Enter, or from a screen reader.
    onClick({ detail, target }: MouseEvent) {
      if (detail > 0) return;
      place('click', noteOf(target as Element));
      setTimeout(() => place('click'), CLICK_MILLISECONDS);
    },
  };
}
