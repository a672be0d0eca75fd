import { type ComponentProps, type PointerEvent, useEffect, useEffectEvent, useRef } from 'react';

/** Places and distances are shares of the element's width. */
interface Gestures {
  zoom(factor: number, share: number): void;
  pan(share: number): void;
  hover(share: number | undefined): void;
  click(share: number): void;
}

const MAX_CLICK_DRIFT_PIXELS = 5;
const WHEEL_PIXELS_TO_DOUBLE = 240;
/** A touchpad's pinch arrives as a wheel with Ctrl, in small steps. */
const PINCH_PIXELS_TO_DOUBLE = 70;
const LINE_PIXELS = 32;

function shareAt(element: Element, clientX: number): number {
  const { left, width } = element.getBoundingClientRect();
  return (clientX - left) / width;
}

/** The props that make an element zoom by wheel and pinch, pan by a drag or a sideways wheel, and take clicks. */
export function useWaveGestures({ zoom, pan, hover, click }: Gestures): ComponentProps<'div'> {
  const ref = useRef<HTMLDivElement>(null);
  /** Where each pointer that is down was last acted on. */
  const pressed = useRef(new Map<number, number>()).current;
  const isClick = useRef(false);

  const turnWheel = useEffectEvent((event: WheelEvent) => {
    if (!ref.current) return;
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_PIXELS;
    const [x, y] = [unit * event.deltaX, unit * event.deltaY];
    if (event.shiftKey || Math.abs(x) > Math.abs(y)) return pan((x || y) / ref.current.clientWidth);
    const doublings = -y / (event.ctrlKey ? PINCH_PIXELS_TO_DOUBLE : WHEEL_PIXELS_TO_DOUBLE);
    zoom(2 ** Math.max(-1, Math.min(doublings, 1)), shareAt(ref.current, event.clientX));
  });
  useEffect(() => {
    // React's own wheel listener is passive, and could not keep the page from scrolling.
    const ending = new AbortController();
    ref.current?.addEventListener('wheel', turnWheel, { passive: false, signal: ending.signal });
    return () => ending.abort();
  }, []);

  function move({ currentTarget, pointerId, clientX }: PointerEvent) {
    const before = pressed.get(pointerId);
    if (before === undefined) return hover(shareAt(currentTarget, clientX));
    if (isClick.current && Math.abs(clientX - before) <= MAX_CLICK_DRIFT_PIXELS) return;
    isClick.current = false;
    pressed.set(pointerId, clientX);
    const [, other] = [...pressed].find(([id]) => id !== pointerId) ?? [];
    if (other === undefined) return pan((before - clientX) / currentTarget.clientWidth);
    const gap = (x: number) => Math.max(Math.abs(x - other), LINE_PIXELS);
    zoom(gap(clientX) / gap(before), shareAt(currentTarget, other));
  }

  return {
    ref,
    onPointerDown({ currentTarget, pointerId, clientX, button }) {
      if (button !== 0) return;
      currentTarget.setPointerCapture(pointerId);
      isClick.current = pressed.size === 0;
      pressed.set(pointerId, clientX);
    },
    onPointerMove: move,
    onPointerUp({ currentTarget, pointerId, clientX }) {
      if (pressed.delete(pointerId) && isClick.current) click(shareAt(currentTarget, clientX));
    },
    onPointerCancel: ({ pointerId }) => pressed.delete(pointerId),
    onPointerLeave: () => hover(undefined),
  };
}
