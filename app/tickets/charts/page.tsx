import { ChartColumn } from 'lucide-react';
import { redirect } from 'next/navigation';
import { getTimeZone, getTranslations } from 'next-intl/server';
import { parametersOf, type SearchParams } from '@/app/_lists/address';
import { queryOrProblem } from '@/app/_lists/paging';
import { pageTitle } from '@/app/_server/page-title';
import { TypeOptions } from '@/app/tickets/options';
import { TicketTabs } from '@/app/tickets/tabs';
import { trackerViewer } from '@/app/tickets/tracker-viewer';
import { chartQuery, RANGES } from '@/tracker/charts/schemas';
import { readCharts } from '@/tracker/charts/ticket-charts';
import { Card } from '@/ui/card';
import { Labelled, Select } from '@/ui/controls';
import { FilterForm } from '@/ui/filter-form';
import { EmptyState, Page } from '@/ui/page';
import { Charts } from './charts';

export const generateMetadata = pageTitle('releases.charts.title');

const PATH = '/tickets/charts';

export default async function ChartsPage({ searchParams }: { searchParams: SearchParams }) {
  const viewer = await trackerViewer(PATH);
  const t = await getTranslations('releases.charts');
  const tickets = await getTranslations('tickets');
  const query = queryOrProblem(chartQuery, await parametersOf(searchParams));
  if (typeof query === 'string') redirect(PATH);
  const timezone = await getTimeZone();
  const charts = await readCharts(viewer, { ...query, timezone });
  const rangeValue = (range: string) => (range === RANGES[0] ? '' : range);
  return (
    <Page title={t('title')} lead={t('lead', { zone: timezone.replaceAll('_', ' ') })}>
      <TicketTabs current={PATH} />
      <FilterForm path={PATH} className="flex gap-3 transition-opacity aria-busy:opacity-60">
        <Labelled label={t('range')}>
          <Select name="range" defaultValue={rangeValue(query.range)}>
            {RANGES.map((range) => (
              <option key={range} value={rangeValue(range)}>
                {t(`ranges.${range}`)}
              </option>
            ))}
          </Select>
        </Labelled>
        <Labelled label={tickets('fields.type')}>
          <Select name="type" defaultValue={query.type}>
            <option value="">{t('anyType')}</option>
            <TypeOptions />
          </Select>
        </Labelled>
      </FilterForm>
      {charts.flow.some(({ open, closed }) => open + closed > 0) ? (
        <Charts charts={charts} />
      ) : (
        <Card flush>
          <EmptyState icon={<ChartColumn />} title={t('emptyTitle')}>
            {t('emptyText')}
          </EmptyState>
        </Card>
      )}
    </Page>
  );
}
