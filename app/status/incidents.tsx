import { ChartLine, X } from 'lucide-react';
import { useFormatter, useTranslations } from 'next-intl';
import { dashboardPath } from '@/analytics/zoomed-path';
import { MINUTE_MS } from '@/platform/days';
import type { PublicStatus, StaffStatus } from '@/portal/public-status';
import { Badge } from '@/ui/badge';
import { ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { Form, SubmitButton } from '@/ui/form';
import { Markdown } from '@/ui/markdown';
import { Time } from '@/ui/time';
import { deleteNoteAction } from './actions';
import { durationOf } from './looks';
import { NoteForm } from './note-form';
import { IncidentFields, TicketButton } from './ticket-button';

type Incident = (PublicStatus | StaffStatus)['incidents'][number];

const TONES = { ongoing: 'signal', resolved: 'green', unknown: 'neutral' } as const;
const WHOLLY_DOWN_SHARE = 0.9;

function IncidentItem({ incident }: { incident: Incident }) {
  const t = useTranslations('status');
  const format = useFormatter();
  const { service, state, failedShare, notes } = incident;
  const [from, to] = [new Date(incident.from), new Date(incident.to)];
  const isForStaff = 'subject' in incident;
  return (
    <li className="flex flex-col gap-3 px-4 py-4">
      <div>
        <div className="flex items-start justify-between gap-4">
          <h3 className="font-semibold wrap-anywhere">
            {t('incidents.heading', { service, state, partly: failedShare < WHOLLY_DOWN_SHARE ? 'yes' : 'no' })}
          </h3>
          <Badge tone={TONES[state]}>{t(`incidents.states.${state}`)}</Badge>
        </div>
        <p className="mt-0.5 text-muted">
          {[
            format.dateTimeRange(from, to, { dateStyle: 'medium', timeStyle: 'short' }),
            t('duration', durationOf((to.getTime() - from.getTime()) / MINUTE_MS)),
            t('incidents.failed', { share: failedShare }),
          ].join(' · ')}
        </p>
      </div>
      {notes.map(({ id, text, createdAt }) => (
        <div key={id} className="flex items-start gap-2 border-l-2 border-edge pl-3">
          <div className="min-w-0 grow">
            <Markdown>{text}</Markdown>
            <p className="mt-0.5 text-xs text-muted">
              <Time at={createdAt} withClock />
            </p>
          </div>
          {isForStaff && (
            <Form action={deleteNoteAction} confirmation={t('incidents.deleteNoteQuestion')}>
              <input type="hidden" name="id" value={id} />
              <SubmitButton variant="quiet" square aria-label={t('incidents.deleteNote')}>
                <X />
              </SubmitButton>
            </Form>
          )}
        </div>
      ))}
      {isForStaff && (
        <>
          <div className="flex flex-wrap gap-2">
            <TicketButton incident={incident} />
            <ButtonLink variant="quiet" href={dashboardPath(incident)}>
              <ChartLine />
              {t('incidents.traffic')}
            </ButtonLink>
          </div>
          <NoteForm>
            <IncidentFields {...incident} />
          </NoteForm>
        </>
      )}
    </li>
  );
}

export function Incidents({ title, incidents }: { title: string; incidents: Incident[] }) {
  const t = useTranslations('status.incidents');
  return (
    <Card flush title={title}>
      {incidents.length === 0 && <p className="px-4 py-6 text-center text-muted">{t('none')}</p>}
      <ul className="divide-y">
        {incidents.map((incident) => (
          <IncidentItem key={incident.service + incident.from} incident={incident} />
        ))}
      </ul>
    </Card>
  );
}
