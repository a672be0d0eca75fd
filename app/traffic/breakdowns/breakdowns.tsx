import { useTranslations } from 'next-intl';
import { BREAKDOWNS } from '@/analytics/breakdown-names';
import type { TrafficDashboard } from '@/analytics/figures';
import { WorldMap } from '@/app/traffic/map/world-map';
import { useNavigation } from '@/app/traffic/navigation';
import { AllRows } from './all-rows';
import { BreakdownCard, type Tab } from './breakdown-card';

const CAMPAIGN_TAGS: Tab = ['utm_campaign', 'utm_source', 'utm_medium', 'utm_term', 'utm_content'];

export function Breakdowns({ figures }: { figures: TrafficDashboard }) {
  const t = useTranslations('traffic.cards');
  const { address } = useNavigation();
  const opened = BREAKDOWNS.find((name) => name === address.get('rows'));
  const map = <WorldMap rows={figures.breakdowns.country.rows} />;
  return (
    <div className="grid gap-5 lg:grid-cols-2">
      <BreakdownCard
        figures={figures}
        title={t('origins')}
        tabs={[['source'], ['channel'], ['referrer'], CAMPAIGN_TAGS]}
      />
      <BreakdownCard figures={figures} title={t('targets')} tabs={[['path'], ['host'], ['router']]} />
      <BreakdownCard figures={figures} title={t('places')} tabs={[['country']]} picture={map} />
      <BreakdownCard figures={figures} title={t('clients')} tabs={[['browser'], ['system'], ['device'], ['bot']]} />
      <BreakdownCard figures={figures} title={t('answers')} tabs={[['status'], ['method'], ['kind']]} />
      {opened && <AllRows key={opened} name={opened} figures={figures} />}
    </div>
  );
}
