import { useCallback, useState } from 'react';

export const TAB_NAMES = ['waveform', 'signals', 'schematic', 'tests'] as const;
export type TabName = (typeof TAB_NAMES)[number];

/** What the console wants of the workbench, which may have yet to load: a signal's name, or a condition. */
export type Errand = { probe: string } | { until: string };

const PARAMETER = 'workbench';

/** The workbench's open tab, which the address holds. Undefined while it is closed. */
export function useOpenTab(): [TabName | undefined, (tab: TabName | undefined) => void] {
  const [tab, setTab] = useState(() => {
    const asked = new URLSearchParams(location.search).get(PARAMETER);
    return TAB_NAMES.find((name) => name === asked);
  });
  const open = useCallback((chosen: TabName | undefined) => {
    setTab(chosen);
    const address = new URL(location.href);
    if (chosen) address.searchParams.set(PARAMETER, chosen);
    else address.searchParams.delete(PARAMETER);
    history.replaceState(null, '', address);
  }, []);
  return [tab, open];
}
