'use client';

import { useTranslations } from 'next-intl';
import { FilePicker } from '@/app/tickets/_attachments/file-picker';
import { TicketTextField } from '@/app/tickets/_attachments/ticket-text-field';
import { type Draft, useDraft } from '@/app/tickets/_attachments/use-draft';
import { useUploads } from '@/app/tickets/_attachments/use-uploads';
import { TypeMark } from '@/app/tickets/marks';
import { LONGEST_BODY, LONGEST_TITLE, type TicketType, TYPES } from '@/tracker/vocabulary';
import { Textarea } from '@/ui/controls';
import { Field, Form, SubmitButton, TextField } from '@/ui/form';
import { Notice } from '@/ui/notice';
import { fileTicketAction } from './actions';
import { BugFacts, WhereIsLog } from './bug-facts';
import { SECTIONS } from './form-fields';
import { HandedReport } from './handed-report';
import { KnownCrashNotice, SimilarTickets, useMatches } from './similar-tickets';

function TypeChoice({ chosen, onChoose }: { chosen: TicketType; onChoose(type: TicketType): void }) {
  const t = useTranslations('filing.form');
  return (
    <fieldset className="grid grid-cols-3 gap-2">
      <legend className="sr-only">{t('type')}</legend>
      {TYPES.map((type) => (
        <label
          key={type}
          className="relative flex h-10 items-center justify-center rounded-md border border-edge outline-offset-2 outline-blue hover:bg-canvas has-checked:border-ink has-checked:bg-sunken has-checked:font-medium has-focus-visible:outline-2"
        >
          <input
            type="radio"
            name="type"
            value={type}
            checked={type === chosen}
            onChange={() => onChoose(type)}
            className="absolute inset-0 cursor-pointer appearance-none outline-none"
          />
          <TypeMark type={type} />
        </label>
      ))}
    </fieldset>
  );
}

export function TicketForm({ draftName, initial, report }: { draftName: string; initial: Draft; report?: number }) {
  const t = useTranslations('filing');
  const draft = useDraft(draftName, initial);
  const uploads = useUploads(draft);
  const matches = useMatches(draft);
  const type = TYPES.find((known) => known === draft.fields.type) ?? 'bug';
  return (
    <div {...uploads.area}>
      <Form action={fileTicketAction} onDone={draft.forget}>
        <input type="hidden" name="draftKey" value={draft.key} />
        {draft.isRestored && (
          <Notice>
            {t('form.restored')}{' '}
            <button
              type="button"
              className="link font-medium"
              onClick={() => confirm(t('form.confirmDiscard')) && draft.clear()}
            >
              {t('form.discard')}
            </button>
          </Notice>
        )}
        <TypeChoice chosen={type} onChoose={(chosen) => draft.setField('type', chosen)} />
        <TextField
          {...draft.bind('title')}
          label={t('form.summary')}
          placeholder={t('form.summaryPlaceholder', { type })}
          maxLength={LONGEST_TITLE}
          autoComplete="off"
          required
        />
        <SimilarTickets matches={matches} draft={draft} isWaiting={uploads.isSending} />
        <TicketTextField
          {...draft.bind('body')}
          label={t('form.body')}
          placeholder={t('form.bodyPlaceholder', { type })}
          hint={t('files.textHint')}
          rows={4}
          maxLength={LONGEST_BODY}
        />
        {SECTIONS[type].map((name) => (
          <Field key={name} name={name} label={t(`form.${name}`)}>
            {(control) => (
              <Textarea
                {...control}
                {...draft.bind(name)}
                rows={3}
                placeholder={name === 'steps' ? t('form.stepsPlaceholder') : undefined}
              />
            )}
          </Field>
        ))}
        <div>
          <FilePicker draft={draft} uploads={uploads} label={t('form.addFiles', { type })} />
          {type === 'bug' && <WhereIsLog />}
        </div>
        {report && <HandedReport {...{ report, draft, uploads }} />}
        <KnownCrashNotice matches={matches} />
        {type === 'bug' && <BugFacts draft={draft} />}
        <label className="flex items-center gap-2">
          <input
            type="checkbox"
            name="private"
            checked={Boolean(draft.fields.private)}
            onChange={({ target }) => draft.setField('private', target.checked ? 'on' : '')}
            className="size-4 shrink-0"
          />
          {t('form.private')}
        </label>
        <SubmitButton className="sm:self-end">{t('form.submit')}</SubmitButton>
      </Form>
    </div>
  );
}
