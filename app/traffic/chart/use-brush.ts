import { type KeyboardEvent, type PointerEvent, useRef, useState } from 'react';
import type { Steps } from './steps';

/** A finger that moved less than this only tapped. */
const SHORTEST_SWIPE_PX = 16;

/** The step that is pointed at, and the one at which a selection began. */
interface Brush {
  at: number;
  anchor?: number;
}

/** Pointing at steps and selecting a run of them, by mouse, finger or keyboard. */
export function useBrush(steps: Steps, onZoom: (fromMs: number, toMs: number) => void) {
  const [brush, setBrush] = useState<Brush>();
  const pressedAtPx = useRef(0);
  const clear = () => setBrush(undefined);
  // A live chart can lose steps under the pointer.
  const at = brush && steps.clamp(brush.at);
  const anchor = brush?.anchor === undefined ? undefined : steps.clamp(brush.anchor);

  function stepUnder({ clientX, currentTarget }: PointerEvent): number {
    const { left, width } = currentTarget.getBoundingClientRect();
    return steps.clamp(((clientX - left) / width) * steps.count);
  }

  function zoom(one: number, other: number) {
    clear();
    onZoom(steps.edgeMs(Math.min(one, other)), steps.edgeMs(Math.max(one, other) + 1));
  }

  const handlers = {
    onPointerDown(event: PointerEvent) {
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      pressedAtPx.current = event.clientX;
      setBrush({ at: stepUnder(event), anchor: stepUnder(event) });
    },
    onPointerMove(event: PointerEvent) {
      const under = stepUnder(event);
      if (under !== at) setBrush({ at: under, anchor: event.buttons ? anchor : undefined });
    },
    onPointerUp(event: PointerEvent) {
      if (anchor === undefined) return;
      const isTap = event.pointerType !== 'mouse' && Math.abs(event.clientX - pressedAtPx.current) < SHORTEST_SWIPE_PX;
      if (isTap) setBrush({ at: anchor });
      else zoom(anchor, stepUnder(event));
    },
    onPointerLeave: ({ pointerType }: PointerEvent) => pointerType === 'mouse' && clear(),
    onPointerCancel: clear,
    onFocus: () => setBrush((shown) => shown ?? { at: steps.clamp(steps.placeOf(Date.now())) }),
    onBlur: clear,
    onKeyDown(event: KeyboardEvent) {
      if (event.altKey || event.metaKey || event.ctrlKey) return;
      const from = at ?? steps.count - 1;
      const leap = Math.ceil(steps.count / 10);
      const moves = { ArrowLeft: -1, ArrowRight: 1, PageUp: -leap, PageDown: leap, Home: -from, End: steps.count };
      const move = moves[event.key as keyof typeof moves];
      if (move !== undefined)
        setBrush({ at: steps.clamp(from + move), anchor: event.shiftKey ? (anchor ?? from) : undefined });
      else if (event.key === 'Enter') zoom(anchor ?? from, from);
      else if (event.key === 'Escape') clear();
      else return;
      event.preventDefault();
    },
  };
  return { at, anchor, handlers };
}
