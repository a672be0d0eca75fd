'use client';

import { type ReactNode, useId, useRef, useState } from 'react';
import { Button, type ButtonLook } from './button';

interface PopoverProps extends ButtonLook {
  /** What the button holds. */
  label: ReactNode;
  /** Rendered only while it is open. As a function, it is given the way to close it. */
  children: ReactNode | ((close: () => void) => ReactNode);
}

const MARGIN_PX = 8;

/** A button with a panel under it, which closes on Escape, on a click outside it and when a link in it is followed. */
export function Popover({ label, children, ...look }: PopoverProps) {
  const id = useId();
  const button = useRef<HTMLButtonElement>(null);
  const panel = useRef<HTMLDivElement>(null);
  const [place, setPlace] = useState<{ top: number; left: string }>();
  const close = () => panel.current?.hidePopover();

  function underButton() {
    const { bottom = 0, left = 0, right = 0 } = button.current?.getBoundingClientRect() ?? {};
    const wanted = left < innerWidth / 2 ? `${scrollX + left}px` : `${scrollX + right}px - var(--width)`;
    const rightmost = `100% - var(--width) - ${MARGIN_PX}px`;
    return { top: scrollY + bottom + MARGIN_PX / 2, left: `clamp(${MARGIN_PX}px, ${wanted}, ${rightmost})` };
  }

  return (
    <>
      <Button {...look} ref={button} popoverTarget={id}>
        {label}
      </Button>
      {/* biome-ignore lint/a11y: it only notices the clicks of its links, which the keyboard makes too */}
      <div
        id={id}
        ref={panel}
        popover="auto"
        style={place}
        onBeforeToggle={({ newState }) => setPlace(newState === 'open' ? underButton() : undefined)}
        onClick={({ target }) => target instanceof Element && target.closest('a') && close()}
        className="absolute w-(--width) rounded-lg border bg-surface text-ink shadow-lg [--width:min(20rem,100vw-1rem)] empty:hidden"
      >
        {place && (typeof children === 'function' ? children(close) : children)}
      </div>
    </>
  );
}
