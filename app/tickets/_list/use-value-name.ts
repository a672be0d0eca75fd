import { useTranslations } from 'next-intl';
import type { Qualifier } from '@/tracker/search/syntax';
import { STATUSES, TYPES } from '@/tracker/vocabulary';

/** Words a qualifier's value as the pages do. Labels, names and versions stand for themselves. */
export function useValueName() {
  const t = useTranslations();
  return (qualifier: Qualifier, value: string): string => {
    if (qualifier === 'label' || qualifier === 'version' || qualifier === 'fixed') return value;
    if (qualifier === 'author' || qualifier === 'assignee') return value === '@me' ? t('ticketList.me') : value;
    if (qualifier === 'priority' && /^(\d|none)$/.test(value)) return t('tickets.priority', { level: value });
    if (qualifier === 'sort') return t('ticketList.sorts', { value });
    const type = TYPES.find((known) => known === value);
    if (type) return t(`tickets.types.${type}`);
    const status = STATUSES.find((known) => known === value);
    if (status) return t(`tickets.statuses.${status}`);
    return t('ticketList.values', {
      value,
      key: value.replace('>=', 'from').replace('>', 'after').replace('<', 'before'),
    });
  };
}
