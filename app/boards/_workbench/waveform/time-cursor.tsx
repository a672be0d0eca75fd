import { useFormatter, useTranslations } from 'next-intl';
import { type KeyboardEvent, useId, useRef } from 'react';
import { useGestures } from '@/app/boards/_workbench/use-gestures';
import { rulerTicks, type TimeWindow } from './time-window';
import type { WindowControl } from './use-time-window';

export const ZOOM_STEP = 2;
const PAN_STEP = 0.25;

/** A pointer rests on a share of the width while ticks pass under it. The keyboard holds on to a tick. */
export type Cursor = { share: number } | { tick: number };

export const tickOfCursor = (cursor: Cursor, { from, span }: TimeWindow, lastTick: number) =>
  Math.max(0, Math.min('tick' in cursor ? cursor.tick : Math.floor(from + cursor.share * span), lastTick));

interface Props {
  control: WindowControl;
  window: TimeWindow;
  width: number;
  height: number;
  presentTick: number;
  lastTick: number;
  cursorTick: number | undefined;
  /** The values at the cursor, for a screen reader. */
  reading: string;
  setCursor(cursor: Cursor | undefined): void;
  goTo(tick: number): void;
  findChange(tick: number, direction: 1 | -1): Promise<number | undefined>;
}

/** Lies over the waves: the ruler, the present tick and the cursor. It takes the pointer and the keys. */
export function TimeCursor({ control, window, width, height, presentTick, lastTick, cursorTick, ...props }: Props) {
  const t = useTranslations('workbench.waveform');
  const format = useFormatter();
  const help = useId();
  const { setCursor, goTo } = props;
  const gestures = useGestures(useRef(null), {
    zoom: (factor, { x }) => control.zoom(factor, x / width),
    pan: (x) => control.pan(-x / width),
    hover: (point) => setCursor(point && { share: point.x / width }),
    click: ({ x }) => goTo(tickOfCursor({ share: x / width }, window, lastTick)),
  });
  const at = cursorTick ?? presentTick;

  function moveTo(tick: number | undefined) {
    if (tick === undefined || tick < 0 || tick > lastTick) return;
    setCursor({ tick });
    control.reveal(tick);
  }

  function obeyKey(event: KeyboardEvent) {
    const direction = event.key === 'ArrowLeft' ? -1 : 1;
    const sideways = () => {
      if (event.shiftKey) control.pan(direction * PAN_STEP);
      else moveTo(at + direction);
    };
    const action = {
      ArrowLeft: sideways,
      ArrowRight: sideways,
      PageUp: () => props.findChange(at, -1).then(moveTo),
      PageDown: () => props.findChange(at, 1).then(moveTo),
      '+': () => control.zoom(ZOOM_STEP, (at + 0.5 - window.from) / window.span),
      '-': () => control.zoom(1 / ZOOM_STEP),
      Home: control.fit,
      End: control.follow,
      Enter: () => goTo(at),
      Escape: () => setCursor(undefined),
    }[event.key === '=' ? '+' : event.key];
    if (!action || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  }

  const xOf = (tick: number) => Math.round(((tick - window.from) / window.span) * width);
  const band = (tick: number, className: string) =>
    tick + 1 > window.from &&
    tick < window.from + window.span && (
      <div
        className={`absolute inset-y-0 border-l ${className}`}
        style={{ left: xOf(tick), width: width / window.span }}
      />
    );
  return (
    <div
      role="slider"
      tabIndex={0}
      aria-label={t('cursor')}
      aria-describedby={help}
      aria-valuemin={0}
      aria-valuemax={lastTick}
      aria-valuenow={at}
      aria-valuetext={props.reading}
      {...gestures}
      onKeyDown={obeyKey}
      onBlur={() => setCursor(undefined)}
      style={{ height }}
      className="group sticky top-0 col-start-2 row-start-1 cursor-crosshair touch-pan-y overflow-hidden select-none -outline-offset-2"
    >
      <div className="relative h-7 border-b bg-surface font-mono text-xs text-muted">
        {rulerTicks(window, width).map((tick) => (
          <span key={tick} className="absolute bottom-0 border-l border-edge pb-1 pl-1" style={{ left: xOf(tick) }}>
            {format.number(tick)}
          </span>
        ))}
      </div>
      {band(presentTick, 'border-signal bg-signal/10')}
      {cursorTick !== undefined && band(cursorTick, 'border-blue bg-blue/10')}
      <p
        id={help}
        className="absolute bottom-1 left-1 hidden rounded border bg-surface px-1.5 py-0.5 text-xs text-muted group-focus-visible:block"
      >
        {t('keys')}
      </p>
    </div>
  );
}
