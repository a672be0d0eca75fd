import { useCallback, useState } from 'react';

/** The inner size of an element that scrolls, and how far it is scrolled, in pixels. Give it `ref`. */
export function useScrollBox() {
  const [box, setBox] = useState({ top: 0, width: 0, height: 0 });
  const ref = useCallback((element: HTMLElement | null) => {
    if (!element) return;
    const measure = () => setBox({ top: element.scrollTop, width: element.clientWidth, height: element.clientHeight });
    const resizes = new ResizeObserver(measure);
    resizes.observe(element);
    element.addEventListener('scroll', measure);
    return () => {
      resizes.disconnect();
      element.removeEventListener('scroll', measure);
    };
  }, []);
  return { ...box, ref };
}

/** The rows in sight, and `spare` more on each side. */
export function rowsInSight(box: { top: number; height: number }, rowPixels: number, count: number, spare = 0) {
  const end = Math.min(count, Math.ceil((box.top + box.height) / rowPixels) + spare);
  return { first: Math.min(end, Math.max(0, Math.floor(box.top / rowPixels) - spare)), end };
}
