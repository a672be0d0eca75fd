import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { ControlMark } from '@/app/boards/_player/panel-list';
import type { Session } from '@/app/boards/_player/session';
import { useHold } from '@/app/boards/_player/use-hold';
import { formatValue, parseNumber } from '@/circuit/probes/numbers';
import type { Radix } from '@/circuit/probes/probe';
import { type ColorScheme, hexColor } from '@/circuit/view/color-schemes';
import type { TableRow } from './table-rows';

export interface ValueProps {
  row: TableRow;
  name: string;
  value: bigint;
  radix: Radix;
  scheme: ColorScheme;
  session: Session;
  /** Says why a typed value was not taken, or that there is no such reason any more. */
  onRefused(reason: string | undefined): void;
}

/** A reading, or for an input the means to set it. */
export function SignalValue(props: ValueProps) {
  const { row, value, radix, scheme } = props;
  if (row.controls.length > 1) return <BusField {...props} />;
  const text = formatValue(value, row.slots.length, radix);
  return (
    <span className="flex items-center justify-end gap-2 pr-2 font-mono">
      {row.controls.length === 1 && <ControlButton {...props} />}
      {row.controls.length === 0 && row.slots.length === 1 && (
        <span
          className="size-2.5 shrink-0 rounded-full border border-edge"
          style={{ background: hexColor(value ? scheme.on : scheme.off) }}
        />
      )}
      <data value={String(value)} title={text} className="truncate">
        {text}
      </data>
    </span>
  );
}

function ControlButton({ row, name, value, session }: ValueProps) {
  const [{ kind = 'switch', index = 0 } = {}] = row.controls;
  const holdHandlers = useHold((down) => session.hold(index, down));
  const on = value === 1n;
  const behaviour =
    kind === 'switch'
      ? { role: 'switch', 'aria-checked': on, onClick: () => session.toggle(index) }
      : { 'aria-pressed': on, ...holdHandlers };
  return (
    <button type="button" aria-label={name} {...behaviour} className="flex h-7 items-center px-1 select-none">
      <ControlMark kind={kind} on={on} />
    </button>
  );
}

function BusField({ row: { controls }, name, value, radix, session, onRefused }: ValueProps) {
  const t = useTranslations('workbench.table');
  const [typed, setTyped] = useState<string>();
  const width = controls.length;
  const number = typed === undefined ? value : parseNumber(typed, radix);
  const fits = number !== undefined && number >> BigInt(width) === 0n;

  function set(to: bigint) {
    session.setControls(controls.map(({ index }, bit) => ({ control: index, on: ((to >> BigInt(bit)) & 1n) === 1n })));
    forget();
  }

  function forget() {
    setTyped(undefined);
    onRefused(undefined);
  }

  function commit() {
    if (typed === undefined) return;
    if (fits) set(number);
    else onRefused(t('badValue', { name, most: formatValue((1n << BigInt(width)) - 1n, width, radix) }));
  }

  return (
    <input
      aria-label={name}
      aria-invalid={!fits}
      value={typed ?? formatValue(value, width, radix)}
      autoComplete="off"
      spellCheck={false}
      onFocus={({ target }) => target.select()}
      onChange={({ target }) => setTyped(target.value)}
      onBlur={commit}
      onKeyDown={({ key }) => {
        const step = { ArrowUp: 1n, ArrowDown: -1n }[key];
        if (step && fits) set(BigInt.asUintN(width, number + step));
        else if (key === 'Enter') commit();
        else if (key === 'Escape') forget();
      }}
      className={clsx(
        'ml-auto block h-7 w-full rounded border border-edge bg-surface px-1.75 text-right font-mono -outline-offset-1 aria-invalid:border-signal max-sm:text-base',
        width <= 16 && 'max-w-40',
      )}
    />
  );
}
