import { SlidersHorizontal } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { TYPES } from '@/tracker/vocabulary';
import { buttonClass } from '@/ui/button';
import { Input, Labelled, Select } from '@/ui/controls';
import { FilterForm } from '@/ui/filter-form';
import { PriorityOptions, StatusOptions } from './options';

export function Filters({ parameters, isSignedIn }: { parameters: URLSearchParams; isSignedIn: boolean }) {
  const t = useTranslations('tickets');
  const field = (name: string) => ({ name, defaultValue: parameters.get(name) ?? '' });
  const any = <option value="">{t('list.any')}</option>;
  return (
    <FilterForm path="/tickets" className="group peer flex flex-wrap items-end gap-2 lg:flex-nowrap">
      <Labelled label={t('list.search')} className="grow basis-40">
        <Input type="search" placeholder={t('list.searchPlaceholder')} maxLength={300} {...field('q')} />
      </Labelled>
      <details className="md:hidden">
        <summary className={buttonClass({ className: 'list-none' })}>
          <SlidersHorizontal />
          {t('list.filters')}
        </summary>
      </details>
      <div className="hidden w-full grid-cols-2 items-end gap-2 group-has-[details[open]]:grid md:flex md:group-has-[details[open]]:flex lg:w-auto">
        <Labelled label={t('fields.number')} className="md:w-16">
          <Input inputMode="numeric" placeholder="#" className="font-mono" {...field('number')} />
        </Labelled>
        <Labelled label={t('fields.type')} className="md:w-28">
          <Select {...field('type')}>
            {any}
            {TYPES.map((type) => (
              <option key={type} value={type}>
                {t(`types.${type}`)}
              </option>
            ))}
          </Select>
        </Labelled>
        <Labelled label={t('fields.status')} className="md:w-30">
          <Select {...field('status')}>
            {any}
            <option value="open">{t('list.open')}</option>
            <option value="closed">{t('list.closed')}</option>
            <StatusOptions />
          </Select>
        </Labelled>
        <Labelled label={t('fields.priority')} className="md:w-30">
          <Select {...field('priority')}>
            {any}
            <PriorityOptions />
          </Select>
        </Labelled>
        {(['from', 'to'] as const).map((name) => (
          <Labelled key={name} label={t(`list.${name}`)} className="md:w-36">
            <Input type="date" max="9999-12-31" {...field(name)} />
          </Labelled>
        ))}
        {isSignedIn && (
          <label className="flex h-9 items-center gap-1.5 pl-1 whitespace-nowrap">
            <input
              type="checkbox"
              name="mine"
              value="true"
              defaultChecked={parameters.has('mine')}
              className="size-4"
            />
            {t('list.mine')}
          </label>
        )}
      </div>
      {['sort', 'order', 'limit'].map((name) => (
        <input key={name} type="hidden" name={name} value={parameters.get(name) ?? ''} />
      ))}
      <button type="submit" hidden>
        {t('list.apply')}
      </button>
    </FilterForm>
  );
}
