import { useTranslations } from 'next-intl';
import { PRIORITIES, STATUSES, TYPES } from '@/tracker/vocabulary';

export function TypeOptions() {
  const t = useTranslations('tickets');
  return TYPES.map((type) => (
    <option key={type} value={type}>
      {t(`types.${type}`)}
    </option>
  ));
}

export function StatusOptions() {
  const t = useTranslations('tickets');
  return STATUSES.map((status) => (
    <option key={status} value={status}>
      {t(`statuses.${status}`)}
    </option>
  ));
}

export function PriorityOptions() {
  const t = useTranslations('tickets');
  return [...PRIORITIES.map(String), 'none'].map((level) => (
    <option key={level} value={level}>
      {t('priority', { level })}
    </option>
  ));
}
