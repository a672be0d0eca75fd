import { useFormatter, useTranslations } from 'next-intl';
import { Suspense, use } from 'react';
import type { Member } from '@/accounts/viewer';
import { dashboardPath } from '@/analytics/zoomed-path';
import { type Reading, readingOf } from '@/app/traffic/reading';
import { useHeadline } from '@/app/traffic/spikes/spike-summary';
import { type Finding, recentFindings } from '@/portal/recent-findings';
import { Badge } from '@/ui/badge';
import { LinkList, LinkRow } from '@/ui/link-list';

const SHOWN = 4;

function FindingRow({ finding }: { finding: Finding }) {
  const t = useTranslations('spikes');
  const [from, to] = [new Date(finding.from), new Date(finding.to)];
  const isSpike = 'causes' in finding;
  return (
    <LinkRow
      href={dashboardPath(finding)}
      title={useHeadline()(finding)}
      detail={useFormatter().dateTimeRange(from, to, { dateStyle: 'medium', timeStyle: 'short' })}
      after={<Badge tone={isSpike ? 'amber' : 'signal'}>{t(isSpike ? 'spike' : 'outage')}</Badge>}
    />
  );
}

function Findings({ reading }: { reading?: Promise<Reading<Finding[] | null>> }) {
  const t = useTranslations('home.traffic');
  const { value, failure } = (reading && use(reading)) ?? {};
  const whyNone = failure ? 'away' : value ? 'none' : 'noTraffic';
  const empty = t(reading ? whyNone : 'loading');
  return (
    <LinkList title={t('title')} more={{ href: '/traffic?range=7d', label: t('open') }} empty={empty}>
      {(value ?? []).slice(0, SHOWN).map((finding) => (
        <FindingRow key={dashboardPath(finding)} finding={finding} />
      ))}
    </LinkList>
  );
}

/** Streamed in, so that a slow or absent MongoDB does not hold the page up. */
export function TrafficDigest({ member }: { member: Member }) {
  return (
    <Suspense fallback={<Findings />}>
      <Findings reading={readingOf(recentFindings(member))} />
    </Suspense>
  );
}
