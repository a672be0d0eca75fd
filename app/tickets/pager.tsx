import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { TicketQuery } from '@/tracker/ticket-query';
import { ButtonLink } from '@/ui/button';
import { listAddress } from './list-address';

export function Pager({
  query: { page, limit },
  total,
  parameters,
}: {
  query: TicketQuery;
  total: number;
  parameters: URLSearchParams;
}) {
  const t = useTranslations('tickets.list');
  const addressOf = (other: number) => listAddress(parameters, { page: String(other) });
  return (
    <nav aria-label={t('pages')} className="flex min-h-13 items-center gap-2 border-t px-4 py-2">
      <p role="status" className="grow font-mono text-xs text-muted">
        {t('range', { first: (page - 1) * limit + 1, last: Math.min(page * limit, total), total })}
      </p>
      {page > 1 && (
        <ButtonLink href={addressOf(page - 1)} rel="prev">
          <ChevronLeft />
          {t('previous')}
        </ButtonLink>
      )}
      {page * limit < total && (
        <ButtonLink href={addressOf(page + 1)} rel="next">
          {t('next')}
          <ChevronRight />
        </ButtonLink>
      )}
    </nav>
  );
}
