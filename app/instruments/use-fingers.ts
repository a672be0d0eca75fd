import { type MouseEvent, type PointerEvent, useEffect, useMemo, useState } from 'react';
import type { LiveInstrument } from './live-instrument';

const CLICK_MILLISECONDS = 300;

/** A finger is anything that can hold one note: the mouse, a touch, or a key of the computer. */
export interface Fingers {
  down: ReadonlySet<number>;
  lastNote: number | undefined;
  /** Moves a finger to a note, or with no note lifts it. */
  place(finger: string, note?: number): void;
}

/** A note sounds while any finger is on it. All are lifted when the window loses focus or the instrument changes. */
export function useFingers(live: LiveInstrument | undefined, velocity: number): Fingers {
  const [down, setDown] = useState<ReadonlySet<number>>(new Set());
  const [lastNote, setLastNote] = useState<number>();
  const notes = useMemo(() => new Map<string, number>(), []);

  useEffect(() => {
    const liftAll = () => {
      for (const note of notes.values()) live?.release(note);
      notes.clear();
      setDown(new Set());
    };
    // While Command is down, macOS reports no other key going up.
    const onKeyDown = ({ key }: KeyboardEvent) => key === 'Meta' && liftAll();
    const listening = new AbortController();
    addEventListener('blur', liftAll, listening);
    addEventListener('keydown', onKeyDown, listening);
    document.addEventListener('visibilitychange', liftAll, listening);
    return () => {
      listening.abort();
      liftAll();
    };
  }, [live, notes]);

  function place(finger: string, note?: number) {
    const before = notes.get(finger);
    if (before === note) return;
    notes.delete(finger);
    const others = new Set(notes.values());
    if (before !== undefined && !others.has(before)) live?.release(before);
    if (note !== undefined) {
      if (!others.has(note)) live?.press(note, velocity);
      notes.set(finger, note);
      setLastNote(note);
    }
    setDown(new Set(notes.values()));
  }

  return { down, lastNote, place };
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
