import { X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type Filter, filtersOf, withFilters } from '@/app/traffic/address';
import { AddressLink, useNavigation } from '@/app/traffic/navigation';
import { useNames } from '@/app/traffic/use-wording';

export function FilterChips() {
  const t = useTranslations('traffic.filters');
  const names = useNames();
  const { address, go } = useNavigation();
  const filters = filtersOf(address);
  if (filters.length === 0) return null;

  function chip(filter: Filter, index: number) {
    const { key, value, isNegated } = filter;
    const words = { key: names.ofKey(key), value: names.ofValue(key, value) };
    const isAlternative = !isNegated && filters.slice(0, index).some((other) => other.key === key && !other.isNegated);
    return (
      <li
        key={index}
        className="flex h-8 max-w-full shrink-0 items-center rounded-md border border-edge bg-surface pl-2.5"
      >
        <span className="whitespace-nowrap text-muted">{isAlternative ? t('alternative', words) : words.key}</span>
        <button
          type="button"
          title={t(isNegated ? 'keepOnly' : 'leaveOut', words)}
          onClick={() => go(withFilters(address, filters.with(index, { ...filter, isNegated: !isNegated })))}
          className={`link h-full px-1.5 whitespace-nowrap -outline-offset-2 ${isNegated ? 'text-signal' : ''}`}
        >
          {t(isNegated ? 'isNot' : 'is')}
        </button>
        <bdi title={words.value} suppressHydrationWarning className="max-w-72 truncate font-medium">
          {words.value}
        </bdi>
        <AddressLink
          to={withFilters(address, filters.toSpliced(index, 1))}
          aria-label={t('remove', words)}
          className="flex h-full items-center px-2 text-muted -outline-offset-2 hover:text-ink"
        >
          <X className="size-3.5" />
        </AddressLink>
      </li>
    );
  }

  return (
    <ul
      aria-label={t('title')}
      className="sticky top-0 z-20 -mx-1 -my-2 flex items-center gap-2 bg-canvas px-1 py-2 max-sm:overflow-x-auto sm:flex-wrap"
    >
      {filters.map(chip)}
      {filters.length > 1 && (
        <li className="shrink-0 px-1">
          <AddressLink to={withFilters(address, [])} className="link text-muted">
            {t('clear')}
          </AddressLink>
        </li>
      )}
    </ul>
  );
}
