import { clsx } from 'clsx';
import { Activity, ChevronRight, SearchX, Tags } from 'lucide-react';
import { useFormatter, useTranslations } from 'next-intl';
import { memo, useCallback, useMemo, useState } from 'react';
import { RadixSelect } from '@/app/boards/_workbench/radix-select';
import type { WorkbenchProps } from '@/app/boards/_workbench/tab-props';
import { rowsInSight, useScrollBox } from '@/app/boards/_workbench/use-scroll-box';
import { pegsKey } from '@/circuit/probes/edit-probes';
import { probeOf } from '@/circuit/probes/names';
import { valueAt } from '@/circuit/probes/numbers';
import type { Radix } from '@/circuit/probes/probe';
import type { Signal } from '@/circuit/signals/signals';
import { Input } from '@/ui/controls';
import { EmptyState } from '@/ui/page';
import { SignalValue, type ValueProps } from './signal-value';
import { findRows, tableRows } from './table-rows';

const ROW_PIXELS = 32;
/** Tab finds its next row among these. */
const SPARE_ROWS = 4;

/** The live value of every input, display and socket. Only the rows in sight are rendered. */
export function SignalsTab({
  board,
  state: { states = new Uint16Array(), probes },
  scheme,
  session,
  addProbes,
}: WorkbenchProps) {
  const t = useTranslations('workbench.table');
  const [search, setSearch] = useState('');
  const [radix, setRadix] = useState<Radix>('decimal');
  const [opened, setOpened] = useState<ReadonlySet<string>>(new Set());
  const [refusal, setRefusal] = useState<string>();
  const box = useScrollBox();
  const all = useMemo(() => tableRows(board.panel), [board]);
  const found = useMemo(() => findRows(all, search), [all, search]);
  const rows = useMemo(
    () => found.flatMap((row) => (opened.has(row.key) ? [row, ...row.members] : row)),
    [found, opened],
  );
  const probed = useMemo(() => new Set(probes?.map(pegsKey)), [probes]);
  const toggleBus = useCallback(
    (key: string) =>
      setOpened((keys) => new Set(keys.has(key) ? [...keys].filter((other) => other !== key) : [...keys, key])),
    [],
  );
  const toggleProbe = useCallback(
    (signal: Signal) => {
      const probe = { ...probeOf(signal), radix };
      if (probed.has(pegsKey(probe)))
        session.setProbes((probes ?? []).filter((other) => pegsKey(other) !== pegsKey(probe)));
      else addProbes([probe]);
    },
    [session, probes, probed, radix, addProbes],
  );

  if (all.length === 0) {
    return (
      <EmptyState icon={<Tags />} title={t('none')}>
        {t('noneText')}
      </EmptyState>
    );
  }
  const { first, end } = rowsInSight(box, ROW_PIXELS, rows.length, SPARE_ROWS);
  return (
    <div className="flex h-full flex-col">
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1 border-b px-2 py-1.5">
        <Input
          type="search"
          aria-label={t('search')}
          placeholder={t('search')}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
          className="max-w-64 flex-1"
        />
        <RadixSelect radix={radix} onChange={setRadix} />
        <p role="status" className={clsx('ml-auto px-1', refusal ? 'text-signal' : 'text-muted max-sm:sr-only')}>
          {refusal ?? t('count', { count: found.length })}
        </p>
      </div>
      <div ref={box.ref} className="min-h-0 grow scroll-pt-8 overflow-y-auto [overflow-anchor:none]">
        {rows.length === 0 ? (
          <EmptyState icon={<SearchX />} title={t('noMatch')} />
        ) : (
          <table
            aria-rowcount={rows.length + 1}
            onPointerLeave={() => session.inspect(undefined)}
            className="w-full max-w-3xl table-fixed"
          >
            <thead className="sticky top-0 z-10 bg-surface text-left text-xs text-muted">
              <tr aria-rowindex={1} className="h-7 *:font-medium">
                <th className="w-14 text-center">{t('probe')}</th>
                <th className="pl-6">{t('name')}</th>
                <th className="w-20 max-sm:hidden">{t('kind')}</th>
                <th className="w-10 pr-2 text-right">{t('bits')}</th>
                <th className="w-2/5 pr-4 text-right">{t('value')}</th>
              </tr>
            </thead>
            <tbody>
              <tr aria-hidden style={{ height: first * ROW_PIXELS }} />
              {rows.slice(first, end).map((row, offset) => (
                <Row
                  key={row.key}
                  {...{ row, radix, scheme, session, toggleBus, toggleProbe }}
                  number={first + offset + 2}
                  value={valueAt(states, row.slots)}
                  isOpen={opened.has(row.key)}
                  isProbed={probed.has(pegsKey(probeOf(row.signal)))}
                  onRefused={setRefusal}
                />
              ))}
              <tr aria-hidden style={{ height: (rows.length - end) * ROW_PIXELS }} />
            </tbody>
          </table>
        )}
      </div>
    </div>
  );
}

interface RowProps extends Omit<ValueProps, 'name'> {
  number: number;
  isOpen: boolean;
  isProbed: boolean;
  toggleBus(key: string): void;
  toggleProbe(signal: Signal): void;
}

const Row = memo(function Row({ number, isOpen, isProbed, toggleBus, toggleProbe, ...props }: RowProps) {
  const t = useTranslations('workbench.table');
  const format = useFormatter();
  const { key, signal, members } = props.row;
  const { label, kind, bits, bus } = signal;
  const name = label && label !== signal.name ? `${label} ${signal.name}` : signal.name;
  const [bit] = members.length > 0 ? [] : bits;
  return (
    <tr
      aria-rowindex={number}
      onPointerEnter={() => props.session.inspect(bit && { component: bit.component })}
      className="h-8 shadow-[inset_0_1px_var(--color-line)] hover:bg-canvas"
    >
      <td>
        <button
          type="button"
          aria-label={t('probeOne', { name })}
          aria-pressed={isProbed}
          onClick={() => toggleProbe(signal)}
          className="mx-auto grid size-7 place-items-center rounded text-muted hover:text-ink aria-pressed:bg-signal/10 aria-pressed:text-signal"
        >
          <Activity className="size-4" />
        </button>
      </td>
      <th
        scope="row"
        title={name}
        className={clsx('truncate text-left font-normal', bus ? 'pl-10' : members.length === 0 && 'pl-6')}
      >
        {members.length === 0 ? (
          name
        ) : (
          <button
            type="button"
            aria-expanded={isOpen}
            onClick={() => toggleBus(key)}
            className="flex h-7 w-full items-center gap-2 -outline-offset-2"
          >
            <ChevronRight className={clsx('size-4 shrink-0 text-muted', isOpen && 'rotate-90')} />
            <span className="truncate">{name}</span>
          </button>
        )}
      </th>
      <td className="text-muted max-sm:hidden">{t(`kinds.${kind}`)}</td>
      <td className="pr-2 text-right font-mono text-muted">{format.number(bits.length)}</td>
      <td className="pr-2">
        <SignalValue {...props} name={name} />
      </td>
    </tr>
  );
});
