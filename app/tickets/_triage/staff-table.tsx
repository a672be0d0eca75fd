import { useTranslations } from 'next-intl';
import { type ComponentProps, type ReactNode, useMemo } from 'react';
import { LiveTickets } from '@/app/tickets/live-tickets';
import { TicketTable } from '@/app/tickets/ticket-table';
import type { TicketRow } from '@/tracker/search/list-rows';
import { Card } from '@/ui/card';
import { AllCheckbox, RowCheckbox, SelectionLine } from './selection';
import type { Staff } from './ticket-commands';
import { TriageBar } from './triage-bar';
import { type Listing, useWorklist } from './use-worklist';

interface StaffTableProps extends Listing<TicketRow> {
  staff: Staff;
  readAt: number;
  table: Omit<ComponentProps<typeof TicketTable>, 'rows'>;
  /** The pager, or what stands in place of an empty list. */
  children: ReactNode;
}

/** The list of tickets, with checkboxes and the keys of triage. */
export function StaffTable({ staff, readAt, table, children, ...listing }: StaffTableProps) {
  const t = useTranslations('triage.commands');
  const list = useWorklist({
    ...listing,
    rows: useMemo(() => listing.rows.flatMap((row) => (row.triage ? { ...row, ...row.triage } : [])), [listing.rows]),
  });
  const working = {
    ...list,
    allCheckbox: <AllCheckbox list={list} />,
    checkbox: (number: number) => <RowCheckbox list={list} number={number} />,
  };
  return (
    <>
      <LiveTickets since={readAt} onChange={list.onChanged} />
      {list.rows.length > 0 && (
        <Card flush>
          <TicketTable {...table} rows={list.rows} working={working} />
        </Card>
      )}
      {children}
      <TriageBar
        {...staff}
        withoutButtons={list.rows.length === 0}
        targets={list.targets}
        commands={list.commands}
        onUndone={list.onUndone}
      >
        <SelectionLine list={list} />
        {list.isBehind && list.selected.size === 0 && (
          <button
            type="button"
            className="link w-full border-b px-3 py-1.5 text-left text-muted -outline-offset-2"
            onClick={list.refresh}
          >
            {t('behind')}
          </button>
        )}
      </TriageBar>
    </>
  );
}
