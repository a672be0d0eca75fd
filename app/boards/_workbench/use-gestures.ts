import { type ComponentProps, type PointerEvent, type RefObject, useEffect, useEffectEvent, useRef } from 'react';

/** In pixels from the element's top left corner. */
export interface Point {
  x: number;
  y: number;
}

interface Gestures {
  zoom(factor: number, around: Point): void;
  /** How far the content is to move. */
  pan(x: number, y: number): void;
  hover?(at: Point | undefined): void;
  click?(at: Point): void;
}

const MOST_CLICK_DRIFT_PIXELS = 5;
const WHEEL_PIXELS_TO_DOUBLE = 240;
/** A touchpad's pinch arrives as a wheel with Ctrl, in small steps. */
const PINCH_PIXELS_TO_DOUBLE = 70;
const LINE_PIXELS = 32;

const apart = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

/** The props that make an element zoom by wheel and pinch, pan by a drag or a sideways wheel, and take clicks. */
export function useGestures(
  ref: RefObject<HTMLDivElement | null>,
  { zoom, pan, hover, click }: Gestures,
): ComponentProps<'div'> {
  /** Where each pointer that is down was last acted on. */
  const pressed = useRef(new Map<number, Point>()).current;
  const isClick = useRef(false);

  function placeOf({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    const { x, y } = ref.current?.getBoundingClientRect() ?? new DOMRect();
    return { x: clientX - x, y: clientY - y };
  }

  const turnWheel = useEffectEvent((event: WheelEvent) => {
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_PIXELS;
    const [x, y] = [unit * event.deltaX, unit * event.deltaY];
    if (event.shiftKey || Math.abs(x) > Math.abs(y)) return pan(-(x || y), 0);
    const doublings = -y / (event.ctrlKey ? PINCH_PIXELS_TO_DOUBLE : WHEEL_PIXELS_TO_DOUBLE);
    zoom(2 ** Math.max(-1, Math.min(doublings, 1)), placeOf(event));
  });
  useEffect(() => {
    // React's own wheel listener is passive, and could not keep the page from scrolling.
    const ending = new AbortController();
    ref.current?.addEventListener('wheel', turnWheel, { passive: false, signal: ending.signal });
    return () => ending.abort();
  }, [ref]);

  function onPointerMove(event: PointerEvent) {
    const { pointerId, currentTarget, buttons } = event;
    const [from, to] = [pressed.get(pointerId), placeOf(event)];
    if (!from || buttons === 0) return hover?.(to);
    if (isClick.current && apart(from, to) <= MOST_CLICK_DRIFT_PIXELS) return;
    isClick.current = false;
    // The click that ends a drag then goes to the element, and not to what is drawn under the pointer.
    currentTarget.setPointerCapture(pointerId);
    pressed.set(pointerId, to);
    const [, other] = [...pressed].find(([id]) => id !== pointerId) ?? [];
    if (!other) return pan(to.x - from.x, to.y - from.y);
    const gap = (point: Point) => Math.max(apart(point, other), LINE_PIXELS);
    pan((to.x - from.x) / 2, (to.y - from.y) / 2);
    zoom(gap(to) / gap(from), { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 });
  }

  return {
    ref,
    onPointerDown(event) {
      if (event.isPrimary) pressed.clear();
      if (event.button !== 0) return;
      isClick.current = event.isPrimary;
      pressed.set(event.pointerId, placeOf(event));
    },
    onPointerMove,
    onPointerUp(event) {
      if (pressed.delete(event.pointerId) && isClick.current) click?.(placeOf(event));
    },
    onPointerCancel: ({ pointerId }) => pressed.delete(pointerId),
    onPointerLeave: () => hover?.(undefined),
  };
}
