import { useFormatter } from 'next-intl';

/** A day, or with `withClock` a moment, in the viewer's time zone. */
export function Time({ at, withClock }: { at: Date; withClock?: boolean }) {
  const format = useFormatter();
  const moment = format.dateTime(at, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <time dateTime={at.toISOString()} title={withClock ? undefined : moment} className="whitespace-nowrap">
      {withClock ? moment : format.dateTime(at, { dateStyle: 'medium' })}
    </time>
  );
}
