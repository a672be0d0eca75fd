import { useFormatter, useTranslations } from 'next-intl';
import { PriorityMark, PrivateMark, StatusMark } from '@/app/tickets/marks';
import type { ImportResult, Translation } from '@/tracker/import/schemas';
import { PRIORITIES, STATUSES, TYPES } from '@/tracker/vocabulary';
import { Card } from '@/ui/card';
import { Select } from '@/ui/controls';
import { Time } from '@/ui/time';
import type { Choices } from './use-import';

export function Sample({ tickets }: { tickets: ImportResult['sample'] }) {
  const t = useTranslations('transfer');
  return (
    <Card flush title={t('sample')}>
      <ul className="divide-y">
        {tickets.map(({ title, status, priority, externalId, createdAt, ...ticket }, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: they have no number yet
          <li key={index} className="flex flex-wrap items-center gap-x-4 gap-y-1 px-4 py-2">
            <div className="min-w-0 grow basis-64">
              <div className="truncate font-medium">{title}</div>
              <div className="flex gap-2 text-xs text-muted">
                {externalId && <span className="font-mono">{externalId}</span>}
                <Time at={new Date(createdAt)} withClock />
              </div>
            </div>
            {ticket.private && <PrivateMark />}
            <StatusMark status={status} />
            <PriorityMark priority={priority} />
          </li>
        ))}
      </ul>
    </Card>
  );
}

interface TranslationsProps {
  translations: Translation[];
  meanings: Choices['meanings'];
  onChange(meanings: Choices['meanings']): void;
}

export function Translations({ translations, meanings, onChange }: TranslationsProps) {
  const t = useTranslations('transfer');
  const names = useTranslations('tickets');
  const format = useFormatter();
  const options = {
    status: STATUSES.map((value) => ({ value, name: names(`statuses.${value}`) })),
    priority: PRIORITIES.map((value) => ({ value, name: names('priority', { level: String(value) }) })),
    type: TYPES.map((value) => ({ value, name: names(`types.${value}`) })),
  };
  return (
    <Card flush title={t('words')}>
      <ul className="divide-y">
        {translations.map(({ field, theirs, ours, tickets }) => {
          const key = `${field}:${theirs}`;
          return (
            <li key={key} className="flex items-center gap-3 px-4 py-1.5">
              <span className="w-14 shrink-0 text-xs text-muted">{t(`fields.${field}`)}</span>
              <span className="grow truncate font-medium">{theirs}</span>
              <span className="font-mono text-muted">{format.number(tickets)}</span>
              <Select
                className="w-36 shrink-0 sm:w-44"
                aria-label={t('meaning', { field: t(`fields.${field}`), word: theirs })}
                value={meanings[key] ?? ours ?? ''}
                onChange={({ target }) => onChange({ ...meanings, [key]: target.value })}
              >
                {ours === null && <option value="">{t('asLabel')}</option>}
                {options[field].map(({ value, name }) => (
                  <option key={value} value={value}>
                    {name}
                  </option>
                ))}
              </Select>
            </li>
          );
        })}
      </ul>
    </Card>
  );
}
