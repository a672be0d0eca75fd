import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { useScrollBox } from '@/app/boards/_workbench/use-scroll-box';

const ROW_PIXELS = 28;
/** Browsers lay out nothing much taller, so a longer table scrolls by more than a row for each row's height. */
const MOST_PIXELS = 8_000_000;

export const CELL = 'h-7 border-r border-b p-0 font-mono text-xs whitespace-nowrap';

interface RowWindowProps {
  label: string;
  count: number;
  header: ReactNode;
  /** Scrolled into sight whenever it is a new object. */
  shown?: { index: number };
  children(index: number): ReactNode;
}

/** A table of any length, of which only the rows in sight exist. */
export function RowWindow({ label, count, header, shown, children }: RowWindowProps) {
  const box = useScrollBox();
  const spacer = useRef<HTMLDivElement>(null);
  const inSight = Math.max(1, Math.floor(box.height / ROW_PIXELS) - 1);
  const lastFirst = Math.max(0, count - inSight);
  const step = Math.min(ROW_PIXELS, MOST_PIXELS / lastFirst);
  const first = Math.max(0, Math.min(lastFirst, Math.round(box.top / step)));

  // biome-ignore lint/correctness/useExhaustiveDependencies: scrolling by hand must not bring the row back
  useLayoutEffect(() => {
    const scroller = spacer.current?.parentElement;
    if (!scroller || !shown || (shown.index >= first && shown.index < first + inSight)) return;
    scroller.scrollTop = step * (shown.index < first ? shown.index : shown.index - inSight + 1);
  }, [shown]);

  return (
    <section
      ref={box.ref}
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
      tabIndex={0}
      className="min-h-32 grow max-sm:min-h-60 basis-0 overflow-auto border-t -outline-offset-2 [overflow-anchor:none]"
    >
      <div
        ref={spacer}
        style={{ height: Math.max(box.height, (inSight + 1) * ROW_PIXELS) + Math.ceil(step * lastFirst) }}
      >
        <table aria-label={label} aria-rowcount={count + 1} className="sticky top-0 border-separate border-spacing-0">
          <thead className="bg-sunken">{header}</thead>
          <tbody>{Array.from({ length: Math.min(inSight, count - first) }, (_, row) => children(first + row))}</tbody>
        </table>
      </div>
    </section>
  );
}
