import { useMemo, useState } from 'react';
import type { WorkbenchProps } from '@/app/boards/_workbench/tab-props';
import type { Jobs } from '@/circuit/data-sets/worker';
import { MOST_NAME_LENGTH, MOST_PROBES } from '@/circuit/probes/probe';
import { type Grid, sheetOf } from './grid-edits';
import type { Runner } from './use-runner';

type Found = ReturnType<Jobs['run']> & { grid: Grid; seed: number };

export type Results = ReturnType<typeof useResults>;
export type PlayerAccess = Pick<WorkbenchProps, 'session' | 'openTab' | 'addProbes'> & { seed: number };

/** The last run of a grid, for as long as it and the seed stay the same, and the row that the player shows. */
export function useResults(grid: Grid, runner: Runner, { session, seed, openTab, addProbes }: PlayerAccess) {
  const [last, setLast] = useState<Found>();
  const [lastShown, setShown] = useState<{ of: Found; planRow: number; gridRow: number }>();
  const found = last?.grid === grid && last.seed === seed ? last : undefined;
  const shown = lastShown?.of === found ? lastShown : undefined;
  const planRows = useMemo(() => new Map(found?.plan.lines.map((line, row) => [line - 1, row])), [found]);
  const point = (of: Found, planRow: number) => setShown({ of, planRow, gridRow: (of.plan.lines[planRow] ?? 0) - 1 });

  async function run(): Promise<Found | undefined> {
    const answer = await runner.ask('run', sheetOf(grid));
    const result = answer && { ...answer, grid, seed };
    setLast(result);
    return result;
  }

  async function show(planRow: number, onWaveform: boolean, of = found): Promise<void> {
    const moment = of && (await runner.ask('moment', { sheet: sheetOf(grid), row: planRow }));
    if (!of || !moment) return;
    point(of, planRow);
    if (onWaveform) {
      addProbes(
        of.plan.columns.slice(0, MOST_PROBES / 2).map(({ heading, bits }) => ({
          name: heading.slice(0, MOST_NAME_LENGTH),
          pegs: bits.map(({ peg }) => peg),
          radix: 'decimal',
        })),
      );
      openTab('waveform');
    }
    session.send({ type: 'replay', moment });
  }

  function findFailure(of: Found, after: number): void {
    const { outcomes } = of.run;
    const next = outcomes.findIndex((outcome, row) => outcome > 0 && row > after);
    if (of.run.failed > 0) point(of, next < 0 ? outcomes.findIndex(Boolean) : next);
  }

  return {
    found,
    shown,
    rowOf: (gridRow: number) => planRows.get(gridRow),
    show,
    runAll: () => run().then((result) => result && findFailure(result, -1)),
    nextFailure: () => found && findFailure(found, shown?.planRow ?? -1),
    async step(rows: 1 | -1) {
      const of = found ?? (await run());
      if (of) await show(Math.max(0, Math.min(of.plan.lines.length - 1, (shown?.planRow ?? -1) + rows)), false, of);
    },
  };
}
