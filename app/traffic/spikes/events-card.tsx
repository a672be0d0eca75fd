import { Plus, X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { TimeZone } from '@/platform/days';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { Form, type FormAction, SubmitButton, TextField } from '@/ui/form';
import { addEventAction, deleteEventAction } from './actions';
import { EventLine } from './event-line';
import type { Annotations } from './use-annotations';

/** Now, or in a range that is over, its latest spike or its middle. */
function likelyMs({ range, spikes }: Annotations): number {
  const [fromMs, toMs] = [Date.parse(range.from), Date.parse(range.to)];
  const spike = spikes.at(-1);
  if (toMs >= Date.now()) return Date.now();
  return spike ? Math.max(fromMs, Date.parse(spike.from)) : (fromMs + toMs) / 2;
}

export function EventsCard({ annotations, timeZone }: { annotations: Annotations; timeZone: string }) {
  const t = useTranslations('spikes.events');
  const [draftAt, setDraftAt] = useState<string>();
  const { events, state, reload } = annotations;

  const thenReload =
    (action: FormAction): FormAction =>
    async (before, form) => {
      const answer = await action(before, form);
      if (!answer.error && !answer.fields) setDraftAt(undefined);
      reload();
      return answer;
    };
  const openDraft = () =>
    setDraftAt(new Date(new TimeZone(timeZone).wallClock(likelyMs(annotations))).toISOString().slice(0, 16));
  const add = (
    <Button variant="quiet" className="-my-2 -mr-2 flex!" disabled={Boolean(draftAt)} onClick={openDraft}>
      <Plus />
      {t('add')}
    </Button>
  );

  return (
    <Card flush title={t('title')} aside={add}>
      {draftAt && (
        <Form action={thenReload(addEventAction)} className="flex flex-col gap-3 border-b p-4">
          <input type="hidden" name="timezone" value={timeZone} />
          <TextField name="title" label={t('what')} required maxLength={200} autoComplete="off" autoFocus />
          <TextField name="at" type="datetime-local" label={t('when')} defaultValue={draftAt} required />
          <div className="flex gap-2">
            <SubmitButton>{t('save')}</SubmitButton>
            <Button variant="quiet" onClick={() => setDraftAt(undefined)}>
              {t('cancel')}
            </Button>
          </div>
        </Form>
      )}
      {state === 'ready' && events.length === 0 && <p className="p-4 text-muted">{t('none')}</p>}
      <ul tabIndex={events.length > 0 ? 0 : undefined} className="max-h-80 divide-y overflow-y-auto -outline-offset-2">
        {events.toReversed().map((event) => (
          <li key={event.id} className="flex items-center gap-1 py-2 pr-2 pl-4">
            <EventLine event={event} timeZone={timeZone} />
            {(event.kind === 'note' || event.kind === 'deploy') && (
              <Form action={thenReload(deleteEventAction)} confirmation={t('deleteQuestion', { title: event.title })}>
                <input type="hidden" name="id" value={event.id} />
                <SubmitButton variant="quiet" square className="-my-2" aria-label={t('delete', { title: event.title })}>
                  <X />
                </SubmitButton>
              </Form>
            )}
          </li>
        ))}
      </ul>
    </Card>
  );
}
