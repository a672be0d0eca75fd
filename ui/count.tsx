import { useLocale } from 'next-intl';
import { numberFormat } from './kept-formats';

/** A number that stands alone, as the reader's language writes it. */
export function Count({ of }: { of: number }) {
  return numberFormat(useLocale()).format(of);
}
