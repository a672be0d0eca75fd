import { useState, useSyncExternalStore } from 'react';
import { COLOR_SCHEMES, type SchemeName } from '@/circuit/view/color-schemes';
import { recall, remember } from './remembered';

export const SCHEME_NAMES = Object.keys(COLOR_SCHEMES) as SchemeName[];
export const FLASHINGS = ['system', 'reduced', 'full'] as const;

function parse({ scheme, flashing, placesSound, showsList }: Record<string, unknown>) {
  return {
    scheme: SCHEME_NAMES.find((name) => name === scheme) ?? 'game',
    flashing: FLASHINGS.find((name) => name === flashing) ?? 'system',
    placesSound: placesSound !== false,
    showsList: showsList === true,
  };
}

const reducedMotion = () => matchMedia('(prefers-reduced-motion: reduce)');

function watchSystem(onChange: () => void) {
  const query = reducedMotion();
  query.addEventListener('change', onChange);
  return () => query.removeEventListener('change', onChange);
}

export type Preferences = ReturnType<typeof usePreferences>;

/** The visitor's settings, for every board in this browser. */
export function usePreferences() {
  const [chosen, setChosen] = useState(() => parse(recall('preferences')));
  const systemReduces = useSyncExternalStore(watchSystem, () => reducedMotion().matches);
  return {
    ...chosen,
    systemReduces,
    reducesFlashing: chosen.flashing === 'system' ? systemReduces : chosen.flashing === 'reduced',
    choose(change: Partial<Record<keyof typeof chosen, unknown>>) {
      const next = parse({ ...chosen, ...change });
      setChosen(next);
      remember('preferences', next);
    },
  };
}
