import { clsx } from 'clsx';
import { Download, ListChecks, Play } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useMemo, useState } from 'react';
import { headingOf, usualSignals, withoutOverlaps } from '@/circuit/data-sets/columns';
import type { SignalLookup } from '@/circuit/signals/find-signal';
import { isInput, type Signal } from '@/circuit/signals/signals';
import { bitAt } from '@/circuit/truth-table/planes';
import {
  countUnsettled,
  MOST_TABLE_INPUTS,
  type TruthTable,
  tableAsDataSet,
  tableRow,
} from '@/circuit/truth-table/truth-table';
import { Button } from '@/ui/button';
import { saveAs } from '@/ui/save-as';
import type { Grid } from './grid-edits';
import { CELL, RowWindow } from './row-window';
import { RunnerStatus } from './runner-status';
import type { Runner } from './use-runner';

const MOST_ROWS_AS_DATA_SET = 2 ** 16;
const MOST_OFFERED = 256;
const MOST_OUTPUTS_AT_FIRST = 64;

const bitsOf = (signals: Signal[]) => signals.reduce((count, { bits }) => count + bits.length, 0);

/** A bus that is too wide for a table is offered bit by bit. */
function offeredSignals(signals: Signal[]) {
  const usual = usualSignals(signals);
  const whole = signals.filter((signal) => signal.bus === undefined);
  const inputs = withoutOverlaps([...usual, ...whole].filter(isInput)).flatMap((signal) =>
    signal.bits.length > MOST_TABLE_INPUTS
      ? signals.filter((each) => isInput(each) && each.bus === signal.name)
      : signal,
  );
  const others = whole.filter((signal) => !isInput(signal));
  const outputs = [...new Set([...usual.filter((signal) => !isInput(signal)), ...others])];
  const first = new Set(usual.filter((signal) => !isInput(signal)).slice(0, MOST_OUTPUTS_AT_FIRST));
  let bitsLeft = MOST_TABLE_INPUTS;
  for (const input of inputs) {
    if (input.feed && !inputs[0]?.feed) break;
    bitsLeft -= input.bits.length;
    if (bitsLeft >= 0) first.add(input);
  }
  return { inputs: inputs.slice(0, MOST_OFFERED), outputs: outputs.slice(0, MOST_OFFERED), first };
}

interface TableViewProps {
  signals: Signal[];
  lookup: SignalLookup;
  runner: Runner;
  onDataSet(grid: Grid): void;
}

export function TableView({ signals, lookup, runner, onDataSet }: TableViewProps) {
  const t = useTranslations('dataSets.table');
  const offered = useMemo(() => offeredSignals(signals), [signals]);
  const [chosen, setChosen] = useState(offered.first);
  const [table, setTable] = useState<TruthTable>();
  const unsettled = useMemo(() => (table ? countUnsettled(table) : 0), [table]);
  const picked = [...offered.inputs, ...offered.outputs].filter((signal) => chosen.has(signal));
  const make = async () =>
    setTable(
      await runner.ask(
        'table',
        picked.map((signal) => headingOf(lookup, signal)),
      ),
    );
  const toggle = (signal: Signal) =>
    setChosen(new Set(chosen.has(signal) ? picked.filter((each) => each !== signal) : [...picked, signal]));
  const download = async (made: TruthTable) => {
    const csv = await runner.ask('csv', made);
    if (csv) saveAs(new Blob(['\ufeff', csv]), `${t('title')}.csv`);
  };

  return (
    <>
      <div className="flex flex-wrap items-center gap-1.5 px-2 pb-2">
        {table ? (
          <>
            <Button onClick={() => setTable(undefined)}>{t('columns')}</Button>
            <Button onClick={() => download(table)}>
              <Download />
              <span className="max-sm:sr-only">{t('export')}</span>
            </Button>
            {table.rowCount <= MOST_ROWS_AS_DATA_SET && (
              <Button onClick={() => onDataSet([...tableAsDataSet(table)].flat())}>
                <ListChecks />
                <span className="max-sm:sr-only">{t('toDataSet')}</span>
              </Button>
            )}
          </>
        ) : (
          <Button variant="primary" onClick={make}>
            <Play />
            {t('make')}
          </Button>
        )}
        <RunnerStatus runner={runner}>
          {table
            ? t('summary', { rows: table.rowCount, unsettled })
            : t('size', { bits: bitsOf(picked.filter(isInput)), most: MOST_TABLE_INPUTS })}
        </RunnerStatus>
      </div>
      {table ? (
        <TableRows table={table} />
      ) : (
        <div className="grid min-h-32 grow basis-0 content-start gap-3 overflow-auto border-t p-3">
          {(['inputs', 'outputs'] as const).map((side) => (
            <fieldset key={side} className="flex flex-wrap gap-x-4 gap-y-1">
              <legend className="mb-1 text-xs font-medium text-muted">{t(side)}</legend>
              {offered[side].length === 0 && <p className="text-muted">{t(`none.${side}`)}</p>}
              {offered[side].map((signal) => (
                <label key={signal.name} className="flex min-h-6 items-center gap-1.5 font-mono text-xs">
                  <input type="checkbox" checked={chosen.has(signal)} onChange={() => toggle(signal)} />
                  {signal.bits.length > 1 ? t('bus', { name: signal.name, bits: signal.bits.length }) : signal.name}
                </label>
              ))}
            </fieldset>
          ))}
        </div>
      )}
    </>
  );
}

function TableRows({ table }: { table: TruthTable }) {
  const t = useTranslations('dataSets.table');
  const { columns } = table;
  const inputCount = columns.filter(({ isInput }) => isInput).length;
  const header = (
    <tr aria-rowindex={1}>
      {columns.map(({ heading, isInput, width }) => (
        <th
          key={heading}
          scope="col"
          style={{ minWidth: `${Math.ceil(width / 3) + 4}ch` }}
          className={clsx(CELL, 'px-3 text-right font-semibold', isInput && 'text-blue')}
        >
          {heading}
        </th>
      ))}
    </tr>
  );
  return (
    <RowWindow label={t('title')} count={table.rowCount} header={header}>
      {(row) => {
        const isUnsettled = bitAt(table.unsettled, row) === 1;
        const cells = tableRow(table, row).slice(0, isUnsettled ? inputCount : undefined);
        return (
          <tr key={row} aria-rowindex={row + 2}>
            {cells.map((text, column) => (
              <td
                key={columns[column]?.heading}
                className={clsx(
                  CELL,
                  'px-3 text-right',
                  text === '0' && 'text-muted',
                  column < inputCount && 'bg-canvas',
                )}
              >
                {text}
              </td>
            ))}
            {isUnsettled && (
              <td colSpan={columns.length - inputCount} className={clsx(CELL, 'px-3 font-sans text-signal')}>
                {t('unsettled')}
              </td>
            )}
          </tr>
        );
      }}
    </RowWindow>
  );
}
