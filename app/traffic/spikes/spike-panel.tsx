'use client';

import { useFormatter, useTranslations } from 'next-intl';
import { useState } from 'react';
import { TicketButton } from '@/app/status/ticket-button';
import { zoomedOn } from '@/app/traffic/address';
import { AddressLink, useNavigation } from '@/app/traffic/navigation';
import { CLOCK, DAY } from '@/app/traffic/use-wording';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { Causes } from './causes';
import { EventLine } from './event-line';
import { EventsCard } from './events-card';
import { useHeadline } from './spike-summary';
import type { Annotations } from './use-annotations';

const FIRST_SHOWN = 3;

type Finding = Annotations['spikes' | 'outages'][number];

function FindingItem({ finding, timeZone }: { finding: Finding; timeZone: string }) {
  const t = useTranslations('spikes');
  const format = useFormatter();
  const headline = useHeadline()(finding);
  const { address } = useNavigation();
  const { from, to, requests, events } = finding;
  const isSpike = 'causes' in finding;
  const when = format.dateTimeRange(new Date(from), new Date(to), { year: 'numeric', ...DAY, ...CLOCK, timeZone });
  const size = isSpike
    ? t('size', { requests, expected: finding.expected })
    : t('failures', { requests, failed: finding.failed, cause: finding.cause });
  return (
    <li className="flex flex-col gap-2 p-4">
      <div className="flex flex-wrap items-start justify-between gap-x-4 gap-y-2">
        <div className="min-w-0 grow basis-64">
          <h3 className="flex items-baseline gap-2 font-semibold wrap-anywhere">
            <Badge tone={isSpike ? 'amber' : 'signal'}>{t(isSpike ? 'spike' : 'outage')}</Badge>
            <AddressLink to={zoomedOn(address, finding)} className="link">
              {headline}
            </AddressLink>
          </h3>
          <p className="mt-1 text-muted">
            {when} · {size}
          </p>
        </div>
        {!isSpike && <TicketButton incident={finding} />}
      </div>
      {isSpike && <Causes spike={finding} />}
      {events.length > 0 && (
        <div className="flex items-baseline gap-3">
          <span className="w-16 shrink-0 text-xs text-muted">{t('near')}</span>
          <div className="flex min-w-0 flex-col gap-1">
            {events.map((event) => (
              <EventLine key={event.id} event={event} timeZone={timeZone} />
            ))}
          </div>
        </div>
      )}
    </li>
  );
}

/** Why traffic jumped or failed, newest first, beside the events of the range. */
export function SpikePanel({ annotations, timezone }: { annotations: Annotations; timezone: string }) {
  const t = useTranslations('spikes');
  const [showsAll, setShowsAll] = useState(false);
  const { spikes, outages, state } = annotations;
  const findings = [...spikes, ...outages].sort((a, b) => b.from.localeCompare(a.from));
  return (
    <div className="grid items-start gap-5 lg:grid-cols-[2fr_1fr]">
      <Card flush title={t('title')} aside={<span className="text-xs">{t('aside')}</span>}>
        {findings.length === 0 && <p className="p-4 text-muted">{t(state === 'ready' ? 'none' : state)}</p>}
        <ul className="divide-y">
          {findings.slice(0, showsAll ? undefined : FIRST_SHOWN).map((finding) => (
            <FindingItem
              key={finding.from + ('subject' in finding ? finding.subject : '')}
              finding={finding}
              timeZone={timezone}
            />
          ))}
        </ul>
        {!showsAll && findings.length > FIRST_SHOWN && (
          <div className="border-t p-1">
            <Button variant="quiet" className="w-full" onClick={() => setShowsAll(true)}>
              {t('showAll', { count: findings.length })}
            </Button>
          </div>
        )}
      </Card>
      <EventsCard annotations={annotations} timeZone={timezone} />
    </div>
  );
}
