import { useState } from 'react';
import type { Frame } from '@/circuit/player/protocol';
import { showing, type TimeWindow, wholeRun, within, zoomed } from './time-window';

const FIRST_SPAN = 100;

export type WindowControl = ReturnType<typeof useTimeWindow>;

/** The ticks in sight, which follow the board until they are moved by hand, and again when it is played or sent to a tick. */
export function useTimeWindow({ tick, lastTick, playing }: Frame) {
  const [view, setView] = useState(() => ({
    window: showing({ from: 0, span: FIRST_SPAN }, tick, tick === lastTick),
    follows: true,
    tick,
    playing,
  }));
  if (view.tick !== tick || view.playing !== playing) {
    const follows = view.follows || !view.playing;
    const window = follows ? showing(view.window, tick, (playing || view.playing) && tick === lastTick) : view.window;
    setView({ window, follows, tick, playing });
  }

  function change(move: (window: TimeWindow, follows: boolean) => TimeWindow, follows?: boolean) {
    setView((old) => ({
      ...old,
      window: within(move(old.window, old.follows), lastTick),
      follows: follows ?? old.follows,
    }));
  }

  return {
    window: view.window,
    follows: view.follows,
    /** Around `share` of the width, or else the present tick if it is in sight. */
    zoom: (factor: number, share?: number) =>
      change((window, follows) => {
        const present = (tick + 0.5 - window.from) / window.span;
        const onPresent = (share === undefined || (follows && playing)) && present >= 0 && present <= 1;
        return zoomed(window, factor, onPresent ? present : (share ?? 0.5), lastTick);
      }),
    pan: (share: number) => change(({ from, span }) => ({ from: from + share * span, span }), false),
    fit: () => change(() => wholeRun(lastTick), true),
    follow: () => change((window) => showing(window, tick, tick === lastTick), true),
    reveal: (shown: number) => change((window) => showing(window, shown, false), false),
  };
}
