import { ListFilter } from 'lucide-react';
import { useLocale, useTranslations } from 'next-intl';
import { type SyntheticEvent, useId, useState } from 'react';
import { BREAKDOWNS, type BreakdownName } from '@/analytics/breakdown-names';
import { filtersOf, withFilters } from '@/app/traffic/address';
import { useRows } from '@/app/traffic/breakdowns/use-rows';
import { useNavigation } from '@/app/traffic/navigation';
import { useNames } from '@/app/traffic/use-wording';
import { Button } from '@/ui/button';
import { Input, Labelled, Select } from '@/ui/controls';
import { Popover } from '@/ui/popover';

function FilterForm({ close }: { close(): void }) {
  const t = useTranslations('traffic.filters');
  const names = useNames();
  const locale = useLocale();
  const listId = useId();
  const { address, apiQuery, go } = useNavigation();
  const [key, setKey] = useState<BreakdownName>('path');
  const [typed, setTyped] = useState('');
  const filters = filtersOf(address);
  // Without this key's own filters, so that its other values can be added as alternatives.
  const others = filters.filter((filter) => filter.key !== key);
  const suggestions = useRows(key, withFilters(apiQuery, others), typed, 1).value?.items ?? [];

  function add(event: SyntheticEvent<HTMLFormElement>) {
    event.preventDefault();
    const isNegated = new FormData(event.currentTarget).get('match') === 'isNot';
    const text = typed.trim();
    const named = suggestions.find(({ value }) => names.ofValue(key, value).toLowerCase() === text.toLowerCase());
    go(withFilters(address, [...filters, { key, value: named?.value ?? text, isNegated }]));
    close();
  }

  return (
    <form className="grid grid-cols-[2fr_1fr] gap-2.5 p-3" onSubmit={add}>
      <Labelled label={t('key')}>
        <Select value={key} onChange={({ target }) => setKey(target.value as BreakdownName)}>
          {BREAKDOWNS.toSorted((a, b) => names.ofKey(a).localeCompare(names.ofKey(b), locale)).map((name) => (
            <option key={name} value={name}>
              {names.ofKey(name)}
            </option>
          ))}
        </Select>
      </Labelled>
      <Labelled label={t('match')}>
        <Select name="match">
          <option value="is">{t('is')}</option>
          <option value="isNot">{t('isNot')}</option>
        </Select>
      </Labelled>
      <Labelled label={t('value')} className="col-span-2">
        <Input
          list={listId}
          value={typed}
          placeholder={key === 'status' ? t('statusExample') : suggestions[0]?.value}
          required={key === 'status'}
          maxLength={512}
          autoComplete="off"
          autoCapitalize="none"
          onChange={({ target }) => setTyped(target.value)}
        />
      </Labelled>
      <datalist id={listId}>
        {suggestions.map(({ value }) => (
          <option key={value} value={value} label={names.ofValue(key, value)} />
        ))}
      </datalist>
      <Button type="submit" variant="primary" className="col-span-2">
        {t('apply')}
      </Button>
    </form>
  );
}

export function AddFilter() {
  const t = useTranslations('traffic.filters');
  const label = (
    <>
      <ListFilter />
      {t('add')}
    </>
  );
  return (
    <Popover label={label} className="ml-auto">
      {(close) => <FilterForm close={close} />}
    </Popover>
  );
}
