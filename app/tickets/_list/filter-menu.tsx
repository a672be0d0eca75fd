'use client';

import { useTranslations } from 'next-intl';
import { useState } from 'react';
import {
  chosenValues,
  isChosen,
  type Qualifier,
  withValues,
  withValueToggled,
  writeQualifier,
} from '@/tracker/search/syntax';
import { Input } from '@/ui/controls';
import { Popover } from '@/ui/popover';
import { useSuggestions } from './use-suggestions';
import { useValueName } from './use-value-name';

export const MENUS = [
  'status',
  'type',
  'priority',
  'label',
  'assignee',
  'author',
  'version',
  'created',
  'sort',
] as const;

const ONE_AT_A_TIME: Qualifier[] = ['created', 'sort'];
const MOST_WITHOUT_FILTER = 12;

interface MenuProps {
  qualifier: (typeof MENUS)[number];
  text: string;
  onSearch(text: string): void;
}

function Choices({ qualifier, text, onSearch }: MenuProps) {
  const t = useTranslations('ticketList');
  const nameOf = useValueName();
  const [filter, setFilter] = useState<string>();
  const [chosenAtFirst] = useState(() => chosenValues(text, qualifier));
  const answer = useSuggestions(writeQualifier(qualifier, filter ? [filter] : []), 0);
  if (!answer) return <p className="px-3.5 py-2.5 text-muted">{t('loading')}</p>;

  const offered = answer.completions.flatMap(({ value }) => value ?? []);
  const typedByHand = chosenAtFirst.filter(
    (value) => !offered.some((known) => known.toLowerCase() === value.toLowerCase()),
  );
  const values = filter ? offered : [...new Set(typedByHand), ...offered];
  const toggled = (value: string) =>
    ONE_AT_A_TIME.includes(qualifier)
      ? withValues(text, qualifier, isChosen(text, qualifier, value) ? [] : [value])
      : withValueToggled(text, qualifier, value);
  return (
    <fieldset aria-label={t(`menus.${qualifier}`)} className="max-h-96 min-w-0 overflow-y-auto p-1">
      {(filter !== undefined || values.length > MOST_WITHOUT_FILTER) && (
        <Input
          aria-label={t('narrow')}
          placeholder={t('narrow')}
          maxLength={100}
          className="mb-1"
          onChange={({ target }) => setFilter(target.value)}
        />
      )}
      {values.map((value) => (
        <label
          key={value}
          className="flex cursor-pointer items-center gap-2.5 rounded-md px-2.5 py-1.5 hover:bg-sunken"
        >
          <input
            type="checkbox"
            className="size-4 shrink-0"
            checked={isChosen(text, qualifier, value)}
            onChange={() => onSearch(toggled(value))}
          />
          <span className="truncate">{nameOf(qualifier, value)}</span>
        </label>
      ))}
      {values.length === 0 && <p className="px-2.5 py-1.5 text-muted">{t(answer.hasFailed ? 'failed' : 'noValues')}</p>}
    </fieldset>
  );
}

/** Writes one qualifier into the search, and shows what the search holds of it. */
export function FilterMenu(props: MenuProps) {
  const t = useTranslations('ticketList.menus');
  const count = chosenValues(props.text, props.qualifier).length;
  const label = (
    <>
      {t(props.qualifier)}
      {count > 0 && <span className="rounded bg-signal/10 px-1 font-mono text-xs text-signal">{count}</span>}
    </>
  );
  return (
    <Popover variant="quiet" label={label} className={props.qualifier === 'sort' ? 'ml-auto' : undefined}>
      <Choices {...props} />
    </Popover>
  );
}
