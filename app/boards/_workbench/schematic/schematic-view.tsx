import { Scan, ZoomIn, ZoomOut } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type KeyboardEvent, type ReactNode, useEffectEvent, useLayoutEffect, useRef } from 'react';
import type { Point } from '@/app/boards/_workbench/use-gestures';
import type { Drawing, SchematicRequest } from '@/circuit/schematic/drawing';
import { IconButton } from '@/ui/icon-button';
import { useViewport } from './use-viewport';

const ZOOM_STEP = 1.3;
const PAN_PIXELS = 60;
const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export interface Shown {
  request: SchematicRequest;
  drawing: Drawing;
}

const placeOf = ({ dataset }: SVGElement): Point => ({ x: Number(dataset.x), y: Number(dataset.y) });

function middleOf({ nodes: [centre] }: Drawing): Point {
  const { x = 0, y = 0, width = 0, height = 0 } = centre ?? {};
  return { x: x + width / 2, y: y + height / 2 };
}

/** The nearest stop in a direction, where a step aside counts double. Without a direction, the nearest of all. */
function nearestStop(frame: Element, from: Point, direction?: Point): SVGElement | undefined {
  const costs = [...frame.querySelectorAll<SVGElement>('[data-x]')].flatMap((stop) => {
    const [x, y] = [placeOf(stop).x - from.x, placeOf(stop).y - from.y];
    if (!direction) return { stop, cost: Math.hypot(x, y) };
    const ahead = x * direction.x + y * direction.y;
    return ahead > 0 ? { stop, cost: ahead + 2 * Math.abs(x * direction.y + y * direction.x) } : [];
  });
  return costs.sort((a, b) => a.cost - b.cost)[0]?.stop;
}

/** The window onto a drawing: its gestures, keys and buttons. */
export function SchematicView({ shown, goBack, children }: { shown: Shown; goBack(): void; children: ReactNode }) {
  const t = useTranslations('schematic');
  const frame = useRef<HTMLDivElement>(null);
  const before = useRef<Shown>(undefined);
  const { view, gestures, ...viewport } = useViewport(frame);
  const { drawing } = shown;

  const present = useEffectEvent((next: Shown) => {
    const last = before.current;
    before.current = next;
    const middle = middleOf(next.drawing);
    if (last?.request.subject !== next.request.subject || last.request.depth !== next.request.depth)
      return viewport.start(next.drawing, middle);
    // More of the same: the part in the centre stays where it is.
    const was = middleOf(last.drawing);
    viewport.pan((was.x - middle.x) * view.scale, (was.y - middle.y) * view.scale);
  });
  useLayoutEffect(() => present(shown), [shown]);

  function obey(event: KeyboardEvent) {
    const { key, target, currentTarget } = event;
    const arrow = ARROWS[key];
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow && event.shiftKey) viewport.pan(-arrow.x * PAN_PIXELS, -arrow.y * PAN_PIXELS);
    else if (arrow) {
      const stop =
        target instanceof SVGElement
          ? nearestStop(currentTarget, placeOf(target), arrow)
          : nearestStop(currentTarget, middleOf(drawing));
      stop?.focus({ preventScroll: true });
      if (stop) viewport.reveal(placeOf(stop));
    } else if (key === '+' || key === '=') viewport.zoom(ZOOM_STEP);
    else if (key === '-') viewport.zoom(1 / ZOOM_STEP);
    else if (key === 'Home') viewport.fit(drawing);
    else if (key === 'Backspace') goBack();
    else return;
    event.preventDefault();
  }

  // What had the focus may be gone from the next drawing.
  const hadFocus = useRef(false);
  useLayoutEffect(() => {
    if (hadFocus.current && document.activeElement === document.body) frame.current?.focus({ preventScroll: true });
  });

  return (
    <div className="relative min-h-0 grow">
      <div
        role="application"
        aria-label={t('sheet')}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard moves through the drawing
        tabIndex={0}
        onKeyDown={obey}
        onFocus={() => {
          hadFocus.current = true;
        }}
        onBlur={() => {
          hadFocus.current = false;
        }}
        {...gestures}
        className="peer absolute inset-0 cursor-grab touch-none overflow-clip -outline-offset-2 select-none"
      >
        {/* biome-ignore lint/a11y/noSvgWithoutTitle: its frame names it, and a title would be a tooltip everywhere */}
        <svg className="size-full">
          <g transform={`translate(${view.x} ${view.y}) scale(${view.scale})`}>{children}</g>
        </svg>
      </div>
      <div className="absolute top-2 right-2 flex flex-col rounded-md border bg-surface">
        <IconButton variant="quiet" icon={ZoomIn} label={t('zoomIn')} onClick={() => viewport.zoom(ZOOM_STEP)} />
        <IconButton variant="quiet" icon={ZoomOut} label={t('zoomOut')} onClick={() => viewport.zoom(1 / ZOOM_STEP)} />
        <IconButton variant="quiet" icon={Scan} label={t('fit')} onClick={() => viewport.fit(drawing)} />
      </div>
      <p className="pointer-events-none absolute bottom-1 left-2 mr-2 hidden rounded bg-surface px-1.5 text-xs text-muted peer-focus-visible:block peer-has-focus-visible:block">
        {t('keyboardHint')}
      </p>
    </div>
  );
}
