import { useSyncExternalStore } from 'react';
import { browserProfiles, type Profiles } from '@/app/boards/_console/profiles';
import { useProfileValue } from '@/app/boards/_console/use-profiles';
import { COLOR_SCHEMES, type SchemeName } from '@/circuit/view/color-schemes';

export const SCHEME_NAMES = Object.keys(COLOR_SCHEMES) as SchemeName[];
export const FLASHINGS = ['system', 'reduced', 'full'] as const;
export const FULL_VOLUME = 100;

export function readPreferences(profiles: Profiles) {
  const { scheme, flashing, placesSound, showsList, volume } = profiles.read('preferences');
  return {
    scheme: SCHEME_NAMES.find((name) => name === scheme) ?? 'game',
    flashing: FLASHINGS.find((name) => name === flashing) ?? 'system',
    placesSound: placesSound !== false,
    showsList: showsList === true,
    volume: typeof volume === 'number' && volume >= 0 && volume <= FULL_VOLUME ? volume : FULL_VOLUME,
  };
}

const activeId = (profiles: Profiles) => profiles.active.id;
const reducedMotion = () => matchMedia('(prefers-reduced-motion: reduce)');

function watchSystem(onChange: () => void) {
  const query = reducedMotion();
  query.addEventListener('change', onChange);
  return () => query.removeEventListener('change', onChange);
}

export type Preferences = ReturnType<typeof usePreferences>;

/** The settings of the profile in use, for every board. */
export function usePreferences() {
  const chosen = useProfileValue(readPreferences);
  const systemReduces = useSyncExternalStore(watchSystem, () => reducedMotion().matches);
  return {
    ...chosen,
    profileId: useProfileValue(activeId),
    systemReduces,
    reducesFlashing: chosen.flashing === 'system' ? systemReduces : chosen.flashing === 'reduced',
    choose: (change: Partial<Record<keyof typeof chosen, unknown>>) => browserProfiles().change('preferences', change),
  };
}
