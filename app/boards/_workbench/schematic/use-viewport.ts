import { type RefObject, useState } from 'react';
import { type Point, useGestures } from '@/app/boards/_workbench/use-gestures';
import type { Drawing } from '@/circuit/schematic/drawing';

const SCALES = { least: 0.03, most: 4, fitted: 1.3, readable: 0.9 };
/** What has the keyboard's focus is kept this far from the edges. */
const EDGE_PIXELS = 70;

const clamp = (value: number, least: number, most: number) => Math.min(most, Math.max(least, value));

/** Pans and zooms a drawing in `frame`, by mouse, wheel and fingers. */
export function useViewport(frame: RefObject<HTMLDivElement | null>) {
  const [view, setView] = useState({ x: 0, y: 0, scale: 1 });
  const box = () => frame.current?.getBoundingClientRect() ?? new DOMRect();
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
    gestures: useGestures(frame, { pan, zoom }),
  };
}
