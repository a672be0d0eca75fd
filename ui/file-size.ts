import { useLocale } from 'next-intl';
import { numberFormat } from './kept-formats';

const UNITS = ['kilobyte', 'megabyte', 'gigabyte', 'terabyte'];

/** In steps of 1,024, as limits and quotas are. Only what is empty is 0. */
export function fileSize(locale: string, bytes: number): string {
  const step = Math.max(
    0,
    UNITS.findLastIndex((_, index) => bytes >= 1024 ** (index + 1)),
  );
  const amount = bytes > 0 ? Math.max(0.1, bytes / 1024 ** (step + 1)) : 0;
  return numberFormat(locale, { style: 'unit', unit: UNITS[step], maximumFractionDigits: 1 }).format(amount);
}

export function useFileSize(): (bytes: number) => string {
  const locale = useLocale();
  return (bytes) => fileSize(locale, bytes);
}
