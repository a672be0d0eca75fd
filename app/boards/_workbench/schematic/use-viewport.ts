import { type PointerEvent, type RefObject, useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Drawing } from '@/circuit/schematic/drawing';

const SCALES = { least: 0.03, most: 4, fitted: 1.4, readable: 0.7 };
/** A press that moves less than this is a click. */
const DRAG_PIXELS = 5;
const WHEEL_PIXELS_A_DOUBLING = 300;
/** What has the keyboard's focus is kept this far from the edges. */
const EDGE_PIXELS = 70;

export interface Point {
  x: number;
  y: number;
}

const clamp = (value: number, least: number, most: number) => Math.min(most, Math.max(least, value));

/** Pans and zooms a drawing in `frame`, by mouse, wheel and fingers. */
export function useViewport(frame: RefObject<HTMLElement | null>) {
  const [view, setView] = useState({ x: 0, y: 0, scale: 1 });
  const pointers = useRef(new Map<number, Point>());
  const box = () => frame.current?.getBoundingClientRect() ?? new DOMRect();
  const within = ({ clientX, clientY }: { clientX: number; clientY: number }) => ({
    x: clientX - box().x,
    y: clientY - box().y,
  });
  const pan = (x: number, y: number) => setView((old) => ({ ...old, x: old.x + x, y: old.y + y }));

  function zoom(factor: number, { x, y }: Point = { x: box().width / 2, y: box().height / 2 }) {
    setView((old) => {
      const scale = clamp(old.scale * factor, SCALES.least, SCALES.most);
      return { scale, x: x + ((old.x - x) * scale) / old.scale, y: y + ((old.y - y) * scale) / old.scale };
    });
  }

  /** Along an axis on which the drawing does not fit, `middle` is brought as near to the middle as its edges allow. */
  function show(drawing: Drawing, leastScale: number, middle: Point) {
    const { width, height } = box();
    const scale = clamp(Math.min(width / drawing.width, height / drawing.height), leastScale, SCALES.fitted);
    const offset = (room: number, size: number, at: number) =>
      size * scale <= room ? (room - size * scale) / 2 : clamp(room / 2 - at * scale, room - size * scale, 0);
    setView({ scale, x: offset(width, drawing.width, middle.x), y: offset(height, drawing.height, middle.y) });
  }

  const onWheel = useEffectEvent((event: WheelEvent) => {
    event.preventDefault();
    zoom(2 ** (-clamp(event.deltaY, -120, 120) / WHEEL_PIXELS_A_DOUBLING), within(event));
  });
  useEffect(() => {
    const element = frame.current;
    // React's own listener is passive, and could not keep the page from scrolling.
    element?.addEventListener('wheel', onWheel, { passive: false });
    return () => element?.removeEventListener('wheel', onWheel);
  }, [frame]);

  function onPointerMove(event: PointerEvent) {
    const { pointerId, currentTarget } = event;
    const from = pointers.current.get(pointerId);
    if (!from || event.buttons === 0) return;
    const to = within(event);
    const apart = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
    if (!currentTarget.hasPointerCapture(pointerId) && apart(from, to) < DRAG_PIXELS) return;
    // The click that ends a drag then goes to the frame, and not to the part under it.
    currentTarget.setPointerCapture(pointerId);
    pointers.current.set(pointerId, to);
    const other = [...pointers.current].find(([id]) => id !== pointerId)?.[1];
    if (!other) return pan(to.x - from.x, to.y - from.y);
    pan((to.x - from.x) / 2, (to.y - from.y) / 2);
    zoom(apart(to, other) / Math.max(1, apart(from, other)), { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 });
  }
  const release = ({ pointerId }: PointerEvent) => void pointers.current.delete(pointerId);

  return {
    view,
    pan,
    zoom,
    fit: (drawing: Drawing) => show(drawing, SCALES.least, { x: drawing.width / 2, y: drawing.height / 2 }),
    /** As much of the drawing as can still be read. */
    start: (drawing: Drawing, middle: Point) => show(drawing, SCALES.readable, middle),
    reveal(point: Point) {
      const { width, height } = box();
      const offset = (old: number, at: number, room: number) => clamp(old + at, EDGE_PIXELS, room - EDGE_PIXELS) - at;
      setView(({ x, y, scale }) => ({
        scale,
        x: offset(x, point.x * scale, width),
        y: offset(y, point.y * scale, height),
      }));
    },
    gestures: {
      onPointerDown(event: PointerEvent) {
        if (event.isPrimary) pointers.current.clear();
        pointers.current.set(event.pointerId, within(event));
      },
      onPointerMove,
      onPointerUp: release,
      onPointerCancel: release,
    },
  };
}
