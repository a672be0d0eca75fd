import { useLocale, useTimeZone } from 'next-intl';
import { dateFormat } from './kept-formats';

/** A day, or with `withClock` a moment, in the viewer's time zone. */
export function Time({ at, withClock }: { at: Date; withClock?: boolean }) {
  const [locale, timeZone] = [useLocale(), useTimeZone()];
  const moment = dateFormat(locale, { timeZone, dateStyle: 'medium', timeStyle: 'short' }).format(at);
  return (
    <time dateTime={at.toISOString()} title={withClock ? undefined : moment} className="whitespace-nowrap">
      {withClock ? moment : dateFormat(locale, { timeZone, dateStyle: 'medium' }).format(at)}
    </time>
  );
}
