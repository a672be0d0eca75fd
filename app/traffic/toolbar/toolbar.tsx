'use client';

import { useTranslations } from 'next-intl';
import type { ShownRange } from '@/analytics/figures';
import { changed, filtersOf, SWITCHES } from '@/app/traffic/address';
import { useNavigation } from '@/app/traffic/navigation';
import { AddFilter } from './add-filter';
import { FilterChips } from './filter-chips';
import { RangePicker } from './range-picker';

/** A filter on this key says for itself whether it wants bots or assets. */
const OVERRULED_BY = { bots: 'bot', assets: 'kind' };

function Switch({ name }: { name: (typeof SWITCHES)[number] }) {
  const t = useTranslations('traffic.switches');
  const { address, go } = useNavigation();
  const isOverruled = filtersOf(address).some(({ key }) => key === OVERRULED_BY[name]);
  const isOn = isOverruled || address.get(name) === 'show';
  return (
    <button
      type="button"
      role="switch"
      aria-checked={isOn}
      disabled={isOverruled}
      title={t(isOverruled ? 'overruled' : `${name}Hint`)}
      onClick={() => go(changed(address, { [name]: isOn ? '' : 'show' }))}
      className="group flex h-9 items-center gap-1.5 rounded-md px-1.5 font-medium disabled:opacity-50"
    >
      <span className="w-7 rounded-full bg-edge p-0.5 transition-colors group-aria-checked:bg-blue">
        <span className="block size-3 rounded-full bg-surface transition-transform group-aria-checked:translate-x-3" />
      </span>
      {t(name)}
    </button>
  );
}

/** Chooses the requests that a page is about. The chips stay in sight, since rows far down the page add them. */
export function Toolbar({ range }: { range?: ShownRange }) {
  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-2">
        <RangePicker range={range} />
        <div className="flex items-center gap-2 max-sm:w-full">
          {SWITCHES.map((name) => (
            <Switch key={name} name={name} />
          ))}
          <AddFilter />
        </div>
      </div>
      <FilterChips />
    </>
  );
}
