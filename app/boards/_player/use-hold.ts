import { type ComponentProps, type KeyboardEvent, useEffect, useRef } from 'react';

/** A finger that has not begun to scroll by now means to press. */
const TOUCH_DELAY_MS = 150;

/** The handlers that make a `<button>` a push button: down while a pointer, Space or Enter holds it. */
export function useHold(onHold: (down: boolean) => void): ComponentProps<'button'> {
  const release = useRef<() => void>(undefined);
  const touchTimer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(
    () => () => {
      clearTimeout(touchTimer.current);
      release.current?.();
    },
    [],
  );

  function hold(down: boolean) {
    clearTimeout(touchTimer.current);
    touchTimer.current = undefined;
    if (down !== (release.current !== undefined)) onHold(down);
    release.current = down ? () => onHold(false) : undefined;
  }

  function pulse() {
    hold(true);
    hold(false);
  }

  function holdByKey(event: KeyboardEvent) {
    if (event.key !== ' ' && event.key !== 'Enter') return;
    event.preventDefault();
    hold(event.type === 'keydown');
  }

  return {
    onPointerDown({ button, pointerType }) {
      hold(button === 0 && pointerType !== 'touch');
      if (pointerType === 'touch') touchTimer.current = setTimeout(hold, TOUCH_DELAY_MS, true);
    },
    onPointerUp: () => (touchTimer.current ? pulse() : hold(false)),
    onPointerLeave: () => hold(false),
    onBlur: () => hold(false),
    onKeyDown: holdByKey,
    onKeyUp: holdByKey,
    // A screen reader sends a click with no pointer or key behind it.
    onClick: ({ detail }) => detail === 0 && pulse(),
  };
}
