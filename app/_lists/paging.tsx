import { SearchX } from 'lucide-react';
import { redirect } from 'next/navigation';
import { useTranslations } from 'next-intl';
import type { z } from 'zod';
import { type Paging, parseQuery } from '@/platform/lists';
import { isRefusal } from '@/platform/refusal';
import { ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { EmptyState } from '@/ui/page';
import { changedAddress } from './address';

/** A list's query, or what is wrong with its address. */
export function queryOrProblem<Query extends z.ZodObject>(query: Query, parameters: URLSearchParams) {
  try {
    return parseQuery(query, parameters);
  } catch (error) {
    if (isRefusal(error)) return error.message;
    throw error;
  }
}

export function NothingFound({ path, problem }: { path: string; problem?: string }) {
  const t = useTranslations('shell.list');
  const clear = <ButtonLink href={path}>{t('clear')}</ButtonLink>;
  return (
    <Card flush>
      <EmptyState icon={<SearchX />} title={t(problem ? 'badFilter' : 'noMatch')} action={clear}>
        {problem ?? t('noMatchText')}
      </EmptyState>
    </Card>
  );
}

interface PagerProps {
  path: string;
  parameters: URLSearchParams;
  query: Paging;
  total: number;
}

/** For a list that is not empty. An address past its end goes to the last page. */
export function Pager({ path, parameters, query: { page, limit }, total }: PagerProps) {
  const t = useTranslations('shell.list');
  const pages = Math.ceil(total / limit);
  const addressOf = (other: number) => changedAddress(path, parameters, { page: other > 1 ? String(other) : '' });
  if (page > pages) redirect(addressOf(pages));
  const steps = [
    { rel: 'prev', to: page - 1 },
    { rel: 'next', to: page + 1 },
  ] as const;
  return (
    <nav aria-label={t('pages')} className="flex items-center gap-2">
      <p role="status" className="grow font-mono text-xs text-muted">
        {t('range', { first: (page - 1) * limit + 1, last: Math.min(page * limit, total), total })}
      </p>
      {steps
        .filter(({ to }) => to >= 1 && to <= pages)
        .map(({ rel, to }) => (
          <ButtonLink key={rel} rel={rel} href={addressOf(to)}>
            {t(rel)}
          </ButtonLink>
        ))}
    </nav>
  );
}
