'use client';

import { CalendarX, DatabaseZap, Lock, SearchX, Unplug } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { buttonClass } from '@/ui/button';
import { Card } from '@/ui/card';
import { EmptyState } from '@/ui/page';
import { changed, filtersOf, SWITCHES, withFilters, withRange } from './address';
import { AddressLink, useNavigation } from './navigation';
import type { Failure } from './reading';

const ICONS = { unavailable: <DatabaseZap />, invalid: <CalendarX />, denied: <Lock />, unanswered: <Unplug /> };

export function Failed({ failure: { kind, cause } }: { failure: Failure }) {
  const t = useTranslations('traffic.failures');
  const startOver = kind === 'invalid' && (
    <AddressLink to={new URLSearchParams()} className={buttonClass()}>
      {t('startOver')}
    </AddressLink>
  );
  return (
    <Card flush>
      <EmptyState icon={ICONS[kind]} title={t(`${kind}.title`)} action={startOver}>
        <p>{t(`${kind}.text`)}</p>
        {cause && <p className="mt-3 font-mono text-xs wrap-anywhere">{cause}</p>}
      </EmptyState>
    </Card>
  );
}

/** Offers each way of widening the selection that is still open. */
export function NoMatch() {
  const t = useTranslations('traffic.noMatch');
  const { address } = useNavigation();
  const ways = [
    { name: 'clear', isOpen: filtersOf(address).length > 0, to: withFilters(address, []) },
    {
      name: 'include',
      isOpen: SWITCHES.some((name) => address.get(name) !== 'show'),
      to: changed(address, { bots: 'show', assets: 'show' }),
    },
    { name: 'allTime', isOpen: address.get('range') !== 'all', to: withRange(address, { range: 'all' }) },
  ] as const;
  const actions = (
    <div className="flex flex-wrap justify-center gap-2">
      {ways
        .filter(({ isOpen }) => isOpen)
        .map(({ name, to }) => (
          <AddressLink key={name} to={to} className={buttonClass()}>
            {t(name)}
          </AddressLink>
        ))}
    </div>
  );
  return (
    <Card flush>
      <EmptyState icon={<SearchX />} title={t(ways[0].isOpen ? 'filtered' : 'title')} action={actions}>
        {t('text')}
      </EmptyState>
    </Card>
  );
}
