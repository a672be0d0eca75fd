import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import { memo, type ReactNode, useMemo, useState } from 'react';
import type { Control, PanelItem } from '@/circuit/player/panel';
import type { Loaded } from '@/circuit/player/protocol';
import { type ColorScheme, hexColor } from '@/circuit/view/color-schemes';
import type { BoardActions } from '@/circuit/view/pointer';
import { Button } from '@/ui/button';
import { useHold } from './use-hold';

const ROWS_AT_A_TIME = 64;
const ROW = 'flex h-9 w-full items-center justify-between gap-3 px-3 text-left';

/** A board's inputs, displays and sockets, for the keyboard and for screen readers as much as for the eye. */
export const PanelList = memo(function PanelList({
  board,
  states,
  scheme,
  actions,
}: {
  board: Loaded;
  states: Uint16Array;
  scheme: ColorScheme;
  actions: BoardActions;
}) {
  const t = useTranslations('player.panel');
  const { panel } = board;
  const signalPalette = useMemo(() => [scheme.off, scheme.on], [scheme]);
  return (
    <section
      aria-label={t('heading')}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold nothing else that takes the focus
      tabIndex={0}
      className="overflow-y-auto pb-2 -outline-offset-2 max-sm:max-h-[35svh] max-sm:border-t sm:col-start-2 sm:row-start-1 sm:border-l sm:contain-size"
    >
      <Rows heading={t('inputs')} items={panel.controls} actions={actions}>
        {(control, index) => <ControlRow {...{ control, index, actions }} on={states[control.slot] === 1} />}
      </Rows>
      <Rows heading={t('displays')} items={panel.displays} actions={actions}>
        {(item, index) => (
          <ReadingRow kind="display" {...{ item, index }} palette={item.palette} value={states[item.slot] ?? 0} />
        )}
      </Rows>
      <Rows heading={t('sockets')} items={panel.sockets} actions={actions}>
        {(item, index) => (
          <ReadingRow kind="socket" {...{ item, index }} palette={signalPalette} value={states[item.slot] ?? 0} />
        )}
      </Rows>
    </section>
  );
});

function Rows<Item extends PanelItem>({
  heading,
  items,
  actions,
  children,
}: {
  heading: string;
  items: Item[];
  actions: BoardActions;
  children(item: Item, index: number): ReactNode;
}) {
  const t = useTranslations('player.panel');
  const [shown, setShown] = useState(ROWS_AT_A_TIME);
  if (items.length === 0) return null;
  const forget = () => actions.inspect(undefined);
  return (
    <>
      <h2 className="px-3 pt-3 pb-1 text-xs font-medium text-muted">{heading}</h2>
      <ul aria-label={heading} onPointerLeave={forget} onBlur={forget}>
        {items.slice(0, shown).map((item, index) => {
          const inspect = () => actions.inspect({ component: item.component });
          return (
            <li key={item.component} onPointerEnter={inspect} onFocus={inspect}>
              {children(item, index)}
            </li>
          );
        })}
      </ul>
      {items.length > shown && (
        <Button variant="quiet" className="w-full" onClick={() => setShown(2 * shown)}>
          {t('more', { hidden: items.length - shown })}
        </Button>
      )}
    </>
  );
}

interface RowProps {
  index: number;
}

type NameProps = RowProps & { item: PanelItem; kind: Control['kind'] | 'display' | 'socket' };

function Name({ item, kind, index }: NameProps) {
  const t = useTranslations('player.panel');
  const { label } = item;
  const numbered = t(`unnamed.${kind}`, { number: index + 1 });
  return (
    <span className="truncate" title={t('address', { address: String(item.address) })}>
      {/* One label often stands for a whole row of sockets. */}
      {kind === 'socket' ? (
        <>
          {numbered} <span className="text-muted">{label}</span>
        </>
      ) : (
        (label ?? numbered)
      )}
    </span>
  );
}

const ControlRow = memo(function ControlRow({
  control,
  on,
  actions,
  ...row
}: RowProps & { control: Control; on: boolean; actions: BoardActions }) {
  const holdHandlers = useHold((down) => actions.hold(row.index, down));
  const name = <Name item={control} kind={control.kind} {...row} />;
  const className = clsx(ROW, '-outline-offset-2 select-none hover:bg-canvas');
  if (control.kind === 'switch') {
    return (
      <button
        type="button"
        role="switch"
        aria-checked={on}
        onClick={() => actions.toggle(row.index)}
        className={className}
      >
        {name}
        <ControlMark kind={control.kind} on={on} />
      </button>
    );
  }

  return (
    <button type="button" aria-pressed={on} {...holdHandlers} className={className}>
      {name}
      <ControlMark kind={control.kind} on={on} />
    </button>
  );
});

export function ControlMark({ kind, on }: { kind: Control['kind']; on: boolean }) {
  return kind === 'switch' ? (
    <span className={clsx('flex w-8 shrink-0 rounded-full p-0.5', on ? 'justify-end bg-signal-fill' : 'bg-edge')}>
      <span className="size-3.5 rounded-full bg-white" />
    </span>
  ) : (
    <span
      className={clsx('mr-1.5 size-5 shrink-0 rounded border-2 border-edge', on ? 'bg-signal-fill' : 'bg-sunken')}
    />
  );
}

const ReadingRow = memo(function ReadingRow({
  palette,
  value,
  ...name
}: NameProps & { palette: number[]; value: number }) {
  return (
    <div className={ROW}>
      <Name {...name} />
      <data value={value} className="ml-auto font-mono">
        {value}
      </data>
      <span
        className="mr-1.5 size-5 shrink-0 rounded-sm border border-edge"
        style={{ background: hexColor(palette[value] ?? 0) }}
      />
    </div>
  );
});
