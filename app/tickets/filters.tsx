import { SlidersHorizontal } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { buttonClass } from '@/ui/button';
import { Input, Labelled, Select } from '@/ui/controls';
import { FilterForm } from '@/ui/filter-form';
import { PriorityOptions, StatusOptions, TypeOptions } from './options';

export function Filters({ parameters, isSignedIn }: { parameters: URLSearchParams; isSignedIn: boolean }) {
  const t = useTranslations('tickets');
  const field = (name: string) => ({ name, defaultValue: parameters.get(name) ?? '' });
  // An address can hold a list, which the menu must keep when another filter changes.
  const menu = (name: string, options: ReactNode) => {
    const value = parameters.get(name)?.toLowerCase() ?? '';
    return (
      <Select name={name} defaultValue={value}>
        <option value="">{t('list.any')}</option>
        {value.includes(',') && <option value={value}>{t('list.several', { count: value.split(',').length })}</option>}
        {options}
      </Select>
    );
  };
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
          {menu('type', <TypeOptions />)}
        </Labelled>
        <Labelled label={t('fields.status')} className="md:w-30">
          {menu(
            'status',
            <>
              <option value="open">{t('list.open')}</option>
              <option value="closed">{t('list.closed')}</option>
              <StatusOptions />
            </>,
          )}
        </Labelled>
        <Labelled label={t('fields.priority')} className="md:w-30">
          {menu('priority', <PriorityOptions />)}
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
