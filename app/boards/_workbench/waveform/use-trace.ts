import { useEffect, useRef, useState } from 'react';
import type { PlayerState, Session } from '@/app/boards/_player/session';
import type { Probe } from '@/circuit/probes/probe';
import type { TraceRange, TraceRow } from '@/circuit/replay/trace';

export interface Traced<Wanted> {
  wanted: Wanted;
  toTick: number;
  /** By a probe's pegs, which outlive a change of its name or place. */
  rows: Map<Probe['pegs'], TraceRow | undefined>;
}

/**
 * The newest answer to a range that may change with every frame. One question is open at a time, and `restMs` pass
 * before the next, so the simulation keeps its time.
 */
export function useTrace<Wanted extends TraceRange>(
  session: Session,
  { probes = [], probeNets, frame }: PlayerState,
  wanted: Wanted | undefined,
  restMs = 0,
): Traced<Wanted> | undefined {
  const [traced, setTraced] = useState<Traced<Wanted>>();
  const queue = useRef<{ next?: () => Promise<void>; isBusy?: boolean }>({}).current;

  // biome-ignore lint/correctness/useExhaustiveDependencies: `wanted` is compared by value, and the rest come with probeNets
  useEffect(() => {
    if (!wanted || !probeNets?.length) return;
    let isWanted = true;
    const ask = async () => {
      const trace = await session.ask('trace', wanted);
      if (trace) {
        const rows = new Map(probes.map(({ pegs }, row) => [pegs, probeNets[row] && trace.rows[row]]));
        setTraced({ wanted, toTick: trace.toTick, rows });
      }
      if (isWanted && trace?.isPartial) queue.next = ask;
      await new Promise((resolve) => setTimeout(resolve, restMs));
    };
    const work = async () => {
      queue.isBusy = true;
      for (let task = queue.next; task; task = queue.next) {
        queue.next = undefined;
        await task().catch(reportError);
      }
      queue.isBusy = false;
    };
    queue.next = ask;
    if (!queue.isBusy) work();
    return () => {
      isWanted = false;
      queue.next = undefined;
    };
  }, [session, probeNets, frame?.branch, JSON.stringify(wanted)]);

  return wanted && traced;
}
