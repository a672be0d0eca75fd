import { useTranslations } from 'next-intl';
import { useState } from 'react';
import type { BreakdownName } from '@/analytics/breakdown-names';
import type { TrafficDashboard } from '@/analytics/figures';
import { changed } from '@/app/traffic/address';
import { CsvLink } from '@/app/traffic/csv-link';
import { useNavigation } from '@/app/traffic/navigation';
import { Failed } from '@/app/traffic/states';
import { Button } from '@/ui/button';
import { Input } from '@/ui/controls';
import { Dialog } from '@/ui/dialog';
import { Ranking } from './ranking';
import { isSearchedByServer, ROWS_A_PAGE, useRows } from './use-rows';

export function AllRows({ name, figures }: { name: BreakdownName; figures: TrafficDashboard }) {
  const t = useTranslations('traffic');
  const { address, apiQuery, go } = useNavigation();
  const [{ search, page }, setAsked] = useState({ search: '', page: 1 });
  const { value: found, failure, isLoading } = useRows(name, apiQuery, search, page);
  const total = found?.total ?? 0;
  const title = t(`tabs.${name}`);
  const csvQuery = changed(apiQuery, { q: isSearchedByServer(name) ? search.trim() : '' });
  return (
    <Dialog title={title} onClose={() => go(changed(address, { rows: '' }), { replace: true })}>
      <div className="flex gap-2 border-b p-3">
        <Input
          type="search"
          aria-label={t('table.search')}
          placeholder={t('table.search')}
          maxLength={200}
          value={search}
          onChange={({ target }) => setAsked({ search: target.value, page: 1 })}
        />
        <CsvLink route={`breakdowns/${name}`} query={csvQuery} of={title} />
      </div>
      <div
        key={page}
        aria-busy={isLoading}
        className="h-136 overflow-y-auto pb-2 transition-opacity aria-busy:opacity-60 aria-busy:delay-150"
      >
        {failure && <Failed failure={failure} />}
        {found && total > 0 && (
          <Ranking
            name={name}
            rows={found.items}
            accuracy={found}
            largest={figures.breakdowns[name].rows[0]?.requests ?? 1}
            total={figures.requests}
          />
        )}
        {!failure && total === 0 && (
          <p className="p-10 text-center text-muted">{t(found ? 'table.noneFound' : 'loading')}</p>
        )}
      </div>
      <div className="flex items-center gap-2 border-t py-2 pr-3 pl-4">
        <p role="status" className="grow font-mono text-xs text-muted">
          {total > 0 &&
            t('table.range', { first: (page - 1) * ROWS_A_PAGE + 1, last: Math.min(page * ROWS_A_PAGE, total), total })}
        </p>
        <Button disabled={page === 1} onClick={() => setAsked({ search, page: page - 1 })}>
          {t('table.previous')}
        </Button>
        <Button disabled={page * ROWS_A_PAGE >= total} onClick={() => setAsked({ search, page: page + 1 })}>
          {t('table.next')}
        </Button>
      </div>
    </Dialog>
  );
}
