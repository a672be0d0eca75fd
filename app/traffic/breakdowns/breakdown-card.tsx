import { clsx } from 'clsx';
import { Maximize2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { BreakdownName } from '@/analytics/breakdown-names';
import type { TrafficDashboard } from '@/analytics/figures';
import { changed } from '@/app/traffic/address';
import { CsvLink } from '@/app/traffic/csv-link';
import { AddressLink, useNavigation } from '@/app/traffic/navigation';
import { useNames } from '@/app/traffic/use-wording';
import { buttonClass } from '@/ui/button';
import { Ranking } from './ranking';

const ROWS_SHOWN = 10;
const FOOTER_LINK = { variant: 'quiet', className: '-outline-offset-2' } as const;
const FROM_REFERER: BreakdownName[] = ['source', 'channel', 'referrer'];

/** A tab's dimensions. The first names it, and the others are chosen in its table's heading. */
export type Tab = [BreakdownName, ...BreakdownName[]];

function NoRows({ name, isUnknown }: { name: BreakdownName; isUnknown: boolean }) {
  const t = useTranslations('traffic.table.none');
  const { address } = useNavigation();
  const areBotsHidden = name === 'bot' && address.get('bots') !== 'show';
  const reason = name.startsWith('utm_') ? 'campaign' : FROM_REFERER.includes(name) ? 'referrer' : 'other';
  return (
    <div className="flex grow flex-col items-center justify-center gap-3 p-8 text-center text-muted">
      {t(isUnknown ? 'unknown' : areBotsHidden ? 'botsHidden' : reason)}
      {areBotsHidden && (
        <AddressLink to={changed(address, { bots: 'show' })} className={buttonClass({ className: 'text-ink' })}>
          {t('showBots')}
        </AddressLink>
      )}
    </div>
  );
}

interface BreakdownCardProps {
  title: string;
  tabs: [Tab, ...Tab[]];
  figures: TrafficDashboard;
  /** Stands beside the table, in a card of double width. */
  picture?: ReactNode;
}

export function BreakdownCard({ title, tabs, figures, picture }: BreakdownCardProps) {
  const t = useTranslations('traffic');
  const names = useNames();
  const { address, go } = useNavigation();
  const [[first], ours] = [tabs[0], tabs.flat()];
  const chosen = address.getAll('tab');
  const name = ours.find((dimension) => chosen.includes(dimension)) ?? first;
  const siblings = tabs.find((tab) => tab.includes(name)) ?? tabs[0];
  const breakdown = figures.breakdowns[name];
  const isUnknown = FROM_REFERER.includes(name) && figures.missingHeaders.includes('Referer');
  const rows = isUnknown ? [] : breakdown.rows.slice(0, ROWS_SHOWN);

  function show(dimension: string) {
    const others = chosen.filter((tab) => !ours.some((own) => own === tab));
    go(changed(address, { tab: dimension === first ? others : [...others, dimension] }), { replace: true });
  }

  const chooser = siblings.length > 1 && (
    <select
      aria-label={t('table.tag')}
      value={name}
      onChange={({ target }) => show(target.value)}
      className="-ml-1 rounded bg-surface py-1 text-ink"
    >
      {siblings.map((sibling) => (
        <option key={sibling} value={sibling}>
          {names.ofKey(sibling)}
        </option>
      ))}
    </select>
  );

  return (
    <section
      aria-label={title}
      className={clsx('flex min-w-0 flex-col overflow-hidden rounded-lg border bg-surface', picture && 'col-span-full')}
    >
      <h2 className="sr-only">{title}</h2>
      <div className="flex overflow-x-auto px-2 shadow-[inset_0_-1px_var(--color-line)]">
        {tabs.map((tab) => (
          <button
            key={tab[0]}
            type="button"
            aria-pressed={tab === siblings}
            onClick={() => show(tab[0])}
            className="mx-2 h-11 border-b-2 border-transparent font-medium whitespace-nowrap text-muted -outline-offset-2 hover:text-ink aria-pressed:border-ink aria-pressed:text-ink"
          >
            {t(`tabs.${tab[0]}`)}
          </button>
        ))}
      </div>
      <div className={clsx('grid grow grid-cols-1', picture && 'lg:grid-cols-[minmax(0,3fr)_minmax(0,2fr)]')}>
        {picture}
        <div className="flex flex-col pb-2 lg:min-h-52">
          {(rows.length > 0 || chooser) && (
            <Ranking
              name={name}
              heading={chooser || undefined}
              rows={rows}
              accuracy={breakdown}
              largest={rows[0]?.requests ?? 1}
              total={figures.requests}
            />
          )}
          {rows.length === 0 && <NoRows name={name} isUnknown={isUnknown} />}
          {rows.length > 0 && FROM_REFERER.includes(name) && figures.needsSite && (
            <p className="px-4 pt-2 text-xs text-muted">{t('table.needsSite')}</p>
          )}
        </div>
      </div>
      {rows.length > 0 && <CardFooter name={name} />}
    </section>
  );
}

function CardFooter({ name }: { name: BreakdownName }) {
  const t = useTranslations('traffic');
  const { address, apiQuery } = useNavigation();
  return (
    <div className="flex justify-between border-t px-1 py-0.5">
      <AddressLink to={changed(address, { rows: name })} className={buttonClass(FOOTER_LINK)}>
        <Maximize2 />
        {t('table.all')}
      </AddressLink>
      <CsvLink {...FOOTER_LINK} route={`breakdowns/${name}`} query={apiQuery} of={t(`tabs.${name}`)} />
    </div>
  );
}
