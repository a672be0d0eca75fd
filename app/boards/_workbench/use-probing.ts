import { useTranslations } from 'next-intl';
import { useMemo } from 'react';
import type { Session } from '@/app/boards/_player/session';
import type { Loaded } from '@/circuit/player/protocol';
import { addProbes } from '@/circuit/probes/edit-probes';
import { mainSignals, namesOf, probeOf, unprobedLike } from '@/circuit/probes/names';
import { areWithinLimits, MOST_PROBED_BITS, MOST_PROBES, type Probe } from '@/circuit/probes/probe';
import { vcdOfTrace } from '@/circuit/probes/trace-changes';
import type { TraceRange } from '@/circuit/replay/trace';
import { saveAs } from '@/ui/save-as';

const MOST_LABELLED = 64;

export type Probing = ReturnType<typeof useProbing>;

/** What the tabs, the palette and the picture do with probes. `tell` shows a message, or takes it away. */
export function useProbing(
  session: Session,
  { title, panel: { signals } }: Loaded,
  probes: Probe[] | undefined,
  probeNets: unknown[] | undefined,
  tell: (message: string | undefined) => void,
) {
  const t = useTranslations('workbench');
  const signalNames = useMemo(() => namesOf([], signals), [signals]);
  return useMemo(() => {
    const present = probes ?? [];
    const labelled = mainSignals(signals).slice(0, MOST_LABELLED);

    function setProbes(next: Probe[]): boolean {
      const fits = areWithinLimits(next);
      if (fits) session.setProbes(next);
      tell(fits ? undefined : t('tooMany', { probes: MOST_PROBES, bits: MOST_PROBED_BITS }));
      return fits;
    }
    const add = (added: Probe[]) => setProbes(addProbes(present, added));

    return {
      tell,
      names: signalNames,
      setProbes,
      add,
      addLabelled: labelled.length > 0 ? () => add(labelled.map(probeOf)) : undefined,
      addNamed(name: string): boolean {
        const found = signalNames.find(name);
        if (found.length === 0) tell(t('noSignal', { name }));
        return found.length > 0 && add(found);
      },
      unprobedLike: (typed: string) => unprobedLike(signalNames, present, typed),
      async exportVcd(range: TraceRange) {
        tell(t('exporting'));
        const trace = await session.ask('trace', range);
        if (!trace) return tell(t('exportInterrupted'));
        const isOnBoard = (_: unknown, row: number) => probeNets?.[row];
        const pieces = vcdOfTrace(title, present.filter(isOnBoard), { ...trace, rows: trace.rows.filter(isOnBoard) });
        saveAs(new Blob(pieces), `${title || 'board'}.vcd`);
        tell(trace.toTick < range.toTick ? t('exportCut', { tick: trace.toTick }) : undefined);
      },
    };
  }, [session, title, signals, signalNames, probes, probeNets, tell, t]);
}
