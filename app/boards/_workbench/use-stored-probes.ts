import { useEffect, useState } from 'react';
import { recall, remember } from '@/app/boards/_player/remembered';
import { packProbes, parseProbes } from '@/circuit/probes/probe';
import type { WorkbenchProps } from './tab-props';

/** Keeps a board's probes in the browser. Those of a link replace them only once they are edited. */
export function useStoredProbes({
  session,
  state: { probes },
  board,
  gallery,
}: Pick<WorkbenchProps, 'session' | 'state' | 'board' | 'gallery'>): void {
  const name = `probes.${gallery?.id ?? `file.${board.title || board.panel.slotCount}`}`;
  const [first] = useState(() => probes ?? parseProbes(recall(name).probes) ?? []);
  useEffect(() => {
    if (!probes) session.setProbes(first);
    else if (probes !== first) remember(name, { probes: packProbes(probes) });
  }, [session, probes, first, name]);
}
