import { useTranslations } from 'next-intl';
import type { Ticket } from '@/tracker/schemas';
import { LONGEST_BODY, LONGEST_TITLE, TYPES } from '@/tracker/vocabulary';
import { TextField } from '@/ui/form';
import { MarkdownField } from '@/ui/markdown-field';
import { TypeMark } from './marks';

/** What a reporter fills in: empty for a new ticket. */
export function TicketFields({ ticket }: { ticket?: Ticket }) {
  const t = useTranslations('tickets');
  return (
    <>
      <fieldset>
        <legend className="mb-1.5 font-medium">{t('fields.type')}</legend>
        <div className="grid grid-cols-3 gap-2">
          {TYPES.map((type) => (
            <label
              key={type}
              className="relative flex h-10 items-center justify-center rounded-md border border-edge outline-offset-2 outline-blue hover:bg-canvas has-checked:border-ink has-checked:bg-sunken has-checked:font-medium has-focus-visible:outline-2"
            >
              <input
                type="radio"
                name="type"
                value={type}
                defaultChecked={type === (ticket?.type ?? 'bug')}
                className="absolute inset-0 cursor-pointer appearance-none outline-none"
              />
              <TypeMark type={type} />
            </label>
          ))}
        </div>
      </fieldset>
      <TextField
        name="title"
        label={t('fields.title')}
        placeholder={t('form.titlePlaceholder')}
        defaultValue={ticket?.title}
        maxLength={LONGEST_TITLE}
        autoComplete="off"
        required
      />
      <MarkdownField
        name="body"
        label={t('fields.body')}
        placeholder={t('form.bodyPlaceholder')}
        defaultValue={ticket?.body}
        hint={t('form.bodyHint')}
        rows={10}
        maxLength={LONGEST_BODY}
      />
      <label className="flex items-center gap-2">
        <input type="checkbox" name="private" defaultChecked={ticket?.private} className="size-4 shrink-0" />
        {t('form.private')}
      </label>
    </>
  );
}
