'use client';

import { clsx } from 'clsx';
import { ArrowLeft, CheckCheck, ChevronDown, ChevronUp } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { usePreviews } from '@/app/tickets/_triage/previews';
import { AllCheckbox, SelectionLine } from '@/app/tickets/_triage/selection';
import type { Staff } from '@/app/tickets/_triage/ticket-commands';
import { TriageBar } from '@/app/tickets/_triage/triage-bar';
import { type Listing, useWorklist } from '@/app/tickets/_triage/use-worklist';
import { LiveTickets } from '@/app/tickets/live-tickets';
import type { Queue, RankedTicket } from '@/tracker/triage/schemas';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { EmptyState } from '@/ui/page';
import { QueueRow } from './queue-row';
import { TicketPreview } from './ticket-preview';

/** The rows whose previews are fetched, counted from the cursor. */
const PREFETCHED = [0, 1, 2, 3, -1];
const SIDE_BY_SIDE = '(min-width: 48rem)';

interface WorkbenchProps extends Listing<RankedTicket> {
  staff: Staff;
  queue: Queue;
  isFiltered: boolean;
  readAt: number;
  /** The pager. */
  children: ReactNode;
}

/** The queue beside the ticket under its cursor. A phone shows one of them at a time. */
export function Workbench({ staff, queue, isFiltered, readAt, children, ...listing }: WorkbenchProps) {
  const t = useTranslations('triage');
  const list = useWorklist(listing, true);
  const { rows, cursor, place, selected } = list;
  const previews = usePreviews(PREFETCHED.flatMap((step) => rows[place + step]?.number ?? []));
  const kept = cursor && previews.kept.get(cursor.number);
  const [isReading, setIsReading] = useState(false);
  const panes = useRef<HTMLDivElement>(null);

  // The heading and filters give their room to the two panes, but not under a pointer, which would lose its row.
  const keyedTo = list.isByKeys && cursor?.number;
  useEffect(() => {
    if (keyedTo && matchMedia(SIDE_BY_SIDE).matches) panes.current?.scrollIntoView();
  }, [keyedTo]);

  function moveTo(row: RankedTicket | undefined, willRead = isReading) {
    flushSync(() => setIsReading(willRead));
    list.moveTo(row);
    if (willRead) panes.current?.scrollIntoView();
  }

  return (
    <>
      <LiveTickets
        since={readAt}
        onChange={(numbers) => {
          list.onChanged(numbers);
          previews.outdate(numbers);
        }}
      />
      {cursor ? (
        <div
          ref={panes}
          className="grid scroll-mt-2 grid-cols-1 gap-2 md:h-[calc(100dvh-4.5rem)] md:min-h-80 md:grid-cols-[2fr_3fr]"
        >
          <section
            aria-label={t(`queues.${queue}.name`)}
            className={clsx(
              'flex min-h-0 min-w-0 flex-col overflow-hidden rounded-lg border bg-surface',
              isReading && 'max-md:hidden',
            )}
          >
            <div className="flex h-10 shrink-0 items-center gap-3 border-b px-3">
              <AllCheckbox list={list} />
              <h2 className="grow font-medium">{t('waiting', { count: listing.total })}</h2>
              {list.isBehind && (
                <button type="button" className="link py-1 text-xs text-muted" onClick={list.refresh}>
                  {t('commands.refresh')}
                </button>
              )}
            </div>
            <div className="relative overflow-y-auto">
              <ul {...list.listProps} className="divide-y">
                {rows.map((row) => (
                  <QueueRow
                    key={row.number}
                    row={row}
                    list={list}
                    hasLeft={row.status !== 'new' && !listing.rows.some(({ number }) => number === row.number)}
                    onPick={() => moveTo(row, !matchMedia(SIDE_BY_SIDE).matches)}
                  />
                ))}
              </ul>
              {children && <div className="border-t p-3">{children}</div>}
            </div>
          </section>
          <div className={clsx('flex min-h-0 min-w-0 flex-col gap-2', !isReading && 'max-md:hidden')}>
            <div className="flex gap-2 md:hidden">
              <Button className="mr-auto" onClick={() => moveTo(cursor, false)}>
                <ArrowLeft />
                {t('backToQueue')}
              </Button>
              <Button
                square
                aria-label={t('commands.previous')}
                disabled={place === 0}
                onClick={() => moveTo(rows[place - 1])}
              >
                <ChevronUp />
              </Button>
              <Button
                square
                aria-label={t('commands.next')}
                disabled={!rows[place + 1]}
                onClick={() => moveTo(rows[place + 1])}
              >
                <ChevronDown />
              </Button>
            </div>
            <TicketPreview
              key={cursor.number}
              row={cursor}
              preview={kept?.preview}
              onRetry={kept?.state === 'failed' ? () => previews.outdate([cursor.number]) : undefined}
            />
          </div>
        </div>
      ) : (
        <Card flush>
          <EmptyState icon={<CheckCheck />} title={t(isFiltered ? 'noMatch' : `queues.${queue}.emptyTitle`)}>
            {t(isFiltered ? 'noMatchText' : `queues.${queue}.emptyText`)}
          </EmptyState>
        </Card>
      )}
      <TriageBar
        {...staff}
        targets={list.targets}
        similar={list.targets[0]?.number === cursor?.number ? kept?.preview?.similar : undefined}
        commands={list.commands}
        onDecided={() => selected.size === 0 && moveTo(rows[place + 1])}
        onUndone={list.onUndone}
      >
        <SelectionLine list={list} />
      </TriageBar>
    </>
  );
}
