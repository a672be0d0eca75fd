import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type KeyboardEvent, useEffect, useState } from 'react';
import type { Triaged } from '@/tracker/triage/edits';
import { MOST_IN_BULK } from '@/tracker/vocabulary';
import { learn, reportFailure, shownIn, useEdits } from './edit-store';
import { lastList } from './last-list';
import { fetchTickets } from './requests';
import type { KeyedCommand } from './single-keys';
import { useSteadyRows } from './use-steady-rows';

/** What the API's `number` parameter takes. */
const MOST_NUMBERS = 200;

export interface Listing<Row> {
  rows: Row[];
  total: number;
  /** The same list in the API. */
  address: string;
}

export type Worklist = Omit<ReturnType<typeof useWorklist>, 'moveTo'>;

function reveal(number: number): void {
  const row = document.querySelector(`[data-ticket="${number}"]`);
  row?.querySelector('a')?.focus({ preventScroll: true });
  row?.scrollIntoView({ block: 'nearest' });
}

/** A list that staff work through, with a cursor and a selection. A queue always has a cursor, and fills up at its end. */
export function useWorklist<Row extends Triaged>({ rows: listed, total, address }: Listing<Row>, isQueue = false) {
  const t = useTranslations('triage.commands');
  const router = useRouter();
  const edits = useEdits();
  const [pointed, setPointed] = useState(lastList.address === address ? lastList.cursor : undefined);
  const [selected, setSelected] = useState<ReadonlyMap<number, Triaged>>(new Map());
  const [anchor, setAnchor] = useState<number>();
  const [isHovered, setIsHovered] = useState(false);
  const [isByKeys, setIsByKeys] = useState(false);
  const steady = useSteadyRows(listed, isQueue || isHovered || pointed !== undefined || selected.size > 0, isQueue);
  const rows = steady.rows.map((row) => shownIn(edits, row));
  const placeOf = (number?: number) => rows.findIndex((row) => row.number === number);
  const cursor = rows[placeOf(pointed)] ?? (isQueue ? rows[0] : undefined);
  const place = placeOf(cursor?.number);
  useEffect(() => {
    Object.assign(lastList, { address, numbers: rows.map(({ number }) => number), cursor: pointed });
  });

  function moveTo(row?: Row) {
    if (!row) return;
    setPointed(row.number);
    reveal(row.number);
    setIsByKeys(document.activeElement?.matches(':focus-visible') ?? false);
  }

  function select(tickets: Triaged[], isOn: boolean) {
    const next = new Map(selected);
    for (const ticket of tickets) {
      if (!isOn) next.delete(ticket.number);
      else if (next.size < MOST_IN_BULK) next.set(ticket.number, ticket);
    }
    setSelected(next);
  }

  /** With `asRange`, all from the row that was toggled before. */
  function toggle(number: number, asRange = false) {
    const [to, from] = [placeOf(number), placeOf(asRange ? anchor : number)];
    const start = from < 0 ? to : from;
    select(rows.slice(Math.min(start, to), Math.max(start, to) + 1), !selected.has(number));
    setAnchor(number);
  }

  function extend(step: number) {
    const next = rows[Math.max(0, place + step)];
    select(
      [cursor, next].filter((row) => row !== undefined),
      true,
    );
    moveTo(next);
  }

  const selectMatching = () =>
    fetchTickets(address, MOST_IN_BULK).then(
      (tickets) => setSelected(new Map(tickets.map((ticket) => [ticket.number, ticket]))),
      (error: unknown) => reportFailure(t('selectMatching', { count: Math.min(total, MOST_IN_BULK) }), error),
    );
  const isAllSelected = rows.length > 0 && rows.every(({ number }) => selected.has(number));

  function clear() {
    if (selected.size > 0) setSelected(new Map());
    else if (!isQueue) setPointed(undefined);
  }

  /** The page is read again after a change, but no longer brings the tickets that have left it. */
  function onChanged(numbers: number[]) {
    const held = numbers.filter((number) => placeOf(number) >= 0 || selected.has(number));
    for (let start = 0; start < held.length; start += MOST_NUMBERS) {
      const asked = `/api/v1/tickets?number=${held.slice(start, start + MOST_NUMBERS)}`;
      fetchTickets(asked, MOST_NUMBERS).then(learn, () => undefined);
    }
  }

  const commands: KeyedCommand[] = [
    { id: 'next', label: t('next'), key: 'j', repeats: true, run: () => moveTo(rows[place + 1]) },
    { id: 'previous', label: t('previous'), key: 'k', repeats: true, run: () => moveTo(rows[Math.max(0, place - 1)]) },
    { id: 'open', label: t('open'), key: 'o', run: () => cursor && router.push(`/tickets/${cursor.number}`) },
    { id: 'select', label: t('select'), key: 'x', run: () => cursor && toggle(cursor.number) },
    { id: 'down', label: t('selectDown'), key: 'J', repeats: true, run: () => extend(1) },
    { id: 'up', label: t('selectUp'), key: 'K', repeats: true, run: () => extend(-1) },
    { id: 'all', label: t('selectAll'), key: '*', run: () => (isAllSelected ? selectMatching() : select(rows, true)) },
    { id: 'clear', label: t('clear'), key: 'Escape', run: clear },
    { id: 'refresh', label: t('refresh'), key: '.', run: steady.release },
    { id: 'search', label: t('search'), key: '/', run: () => document.querySelector<HTMLElement>('[name=q]')?.focus() },
  ];
  const chosen = [...selected.values()].map((ticket) => rows[placeOf(ticket.number)] ?? shownIn(edits, ticket));

  return {
    ...{ rows, total, cursor, place, selected, isAllSelected, isByKeys, commands },
    ...{ moveTo, toggle, selectMatching, clear, onChanged },
    isBehind: steady.isBehind,
    refresh: steady.release,
    targets: chosen.length > 0 || !cursor ? chosen : [cursor],
    toggleAll: () => (isAllSelected ? clear() : select(rows, true)),
    onUndone: (numbers: number[]) => moveTo(rows[placeOf(numbers[0])]),
    listProps: {
      onPointerEnter: () => setIsHovered(true),
      onPointerDown: () => setIsByKeys(false),
      onPointerLeave: () => setIsHovered(false),
      onKeyDown(event: KeyboardEvent) {
        const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
        if (!step || event.altKey || event.metaKey || event.ctrlKey) return;
        event.preventDefault();
        if (event.shiftKey) extend(step);
        else moveTo(rows[Math.max(0, place + step)]);
      },
    },
    rowProps: (number: number) => ({
      'data-ticket': number,
      'aria-current': number === cursor?.number || undefined,
      onFocus: () => setPointed(number),
      className:
        'scroll-mt-10 scroll-mb-28 has-checked:bg-blue/6 aria-[current]:bg-canvas aria-[current]:shadow-[inset_3px_0_var(--color-signal)]',
    }),
  };
}
