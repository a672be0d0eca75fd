import { useFormatter, useTranslations } from 'next-intl';
import { memo } from 'react';
import { formatValue } from '@/circuit/probes/numbers';
import type { Probe } from '@/circuit/probes/probe';
import { eachChange } from '@/circuit/probes/trace-changes';
import type { Traced } from './use-trace';

const MOST_CELLS = 2000;

/** The waveform as text: a row for each tick in sight in which a probe changes. */
export const ChangeTable = memo(function ChangeTable({
  probes,
  traced,
  goTo,
}: {
  probes: Probe[];
  traced: Traced<unknown> | undefined;
  goTo(tick: number): void;
}) {
  const t = useTranslations('workbench.waveform');
  const format = useFormatter();
  const columns = probes.flatMap((probe, key) => {
    const row = traced?.rows.get(probe.pegs);
    return row ? { ...probe, key, row } : [];
  });
  const lines = [];
  let isCut = false;
  for (const change of eachChange(columns.map(({ row }) => row))) {
    isCut = lines.length * columns.length >= MOST_CELLS;
    if (isCut) break;
    lines.push(change);
  }
  return (
    <table className="col-span-full self-start justify-self-start text-right whitespace-nowrap [&_:is(th,td)]:px-3">
      <caption className="caption-bottom p-3 text-left text-xs text-muted">
        {t(isCut ? 'changesCut' : 'changes')}
      </caption>
      <thead className="sticky top-0 bg-surface text-xs text-muted">
        <tr className="h-7 *:font-medium">
          <th>{t('tick')}</th>
          {columns.map(({ key, name }) => (
            <th key={key}>{name}</th>
          ))}
        </tr>
      </thead>
      <tbody className="font-mono">
        {lines.map(({ tick, values }) => (
          <tr key={tick} className="h-7 border-t hover:bg-canvas">
            <th scope="row" className="font-normal">
              <button type="button" className="link min-h-6 min-w-6 text-right" onClick={() => goTo(tick)}>
                {format.number(tick)}
              </button>
            </th>
            {columns.map(({ key, pegs, radix }, column) => {
              const value = values[column] ?? 'unknown';
              return <td key={key}>{typeof value === 'bigint' ? formatValue(value, pegs.length, radix) : t(value)}</td>;
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
});
