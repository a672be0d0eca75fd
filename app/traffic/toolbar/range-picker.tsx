import { CalendarDays, ChevronLeft, ChevronRight, ZoomOut } from 'lucide-react';
import { useFormatter, useTranslations } from 'next-intl';
import type { SyntheticEvent } from 'react';
import type { ShownRange } from '@/analytics/figures';
import { PRESETS } from '@/analytics/time-range';
import { withRange } from '@/app/traffic/address';
import { AddressLink, useNavigation } from '@/app/traffic/navigation';
import { CLOCK, DAY } from '@/app/traffic/use-wording';
import { TimeZone } from '@/platform/days';
import { Button } from '@/ui/button';
import { Input, Labelled } from '@/ui/controls';
import { Popover } from '@/ui/popover';
import { isWholeDays, movedRange } from './neighbouring-ranges';

function RangeName({ range }: { range: ShownRange }) {
  const t = useTranslations('traffic.range');
  const format = useFormatter();
  const [from, to] = [Date.parse(range.from), Date.parse(range.to)];
  const isThisYear = range.lastDay.startsWith(String(new Date().getFullYear()));
  const dayOf = (ms: number) => format.dateTime(ms, DAY);
  const lastDay = format.dateTime(to - 1, isThisYear ? DAY : { ...DAY, year: 'numeric' });
  const isOneDay = range.firstDay === range.lastDay;
  if (isWholeDays(range)) return isOneDay ? lastDay : t('span', { from: dayOf(from), to: lastDay });
  const moment = (ms: number) => t('moment', { day: dayOf(ms), clock: format.dateTime(ms, CLOCK) });
  return t('span', { from: moment(from), to: isOneDay ? format.dateTime(to, CLOCK) : moment(to) });
}

function RangeForm({ range, close }: { range: ShownRange; close(): void }) {
  const t = useTranslations('traffic.range');
  const { address, go } = useNavigation();
  const zone = new TimeZone(range.timezone);
  const clockOf = (instant: string) => {
    const clock = new Date(zone.wallClock(Date.parse(instant))).toISOString().slice(11, 16);
    return range.preset || clock === '00:00' ? '' : clock;
  };

  function show(event: SyntheticEvent<HTMLFormElement>) {
    event.preventDefault();
    const fields = new FormData(event.currentTarget);
    const [firstDay, lastDay] = fields.getAll('day').map(String).sort();
    const [start, end] = fields.getAll('clock');
    const ending = end ? { to: `${lastDay}T${end}` } : { through: lastDay };
    go(withRange(address, { from: start ? `${firstDay}T${start}` : firstDay, ...ending }));
    close();
  }

  return (
    <form className="grid grid-cols-[10fr_9fr] gap-2 p-3" onSubmit={show}>
      <Labelled label={t('from')}>
        <Input type="date" name="day" required defaultValue={range.firstDay} />
      </Labelled>
      <Labelled label={t('start')}>
        <Input type="time" name="clock" defaultValue={clockOf(range.from)} />
      </Labelled>
      <Labelled label={t('through')}>
        <Input type="date" name="day" required defaultValue={range.lastDay} />
      </Labelled>
      <Labelled label={t('end')}>
        <Input type="time" name="clock" defaultValue={clockOf(range.to)} />
      </Labelled>
      <Button type="submit" variant="primary" className="col-span-2">
        {t('apply')}
      </Button>
    </form>
  );
}

function Dates({ range }: { range: ShownRange }) {
  const t = useTranslations('traffic.range');
  const { address, go } = useNavigation();
  const reachesNow = Date.parse(range.to) > Date.now();
  const moves = [
    { name: 'earlier', icon: <ChevronLeft />, to: movedRange(range, -1, -1), isShut: false },
    { name: 'later', icon: <ChevronRight />, to: movedRange(range, 1, 1), isShut: reachesNow },
    { name: 'wider', icon: <ZoomOut />, to: movedRange(range, -1, reachesNow ? 0 : 1), isShut: false },
  ] as const;
  const label = (
    <>
      <CalendarDays className="shrink-0 text-muted max-sm:hidden" />
      <span className="sr-only">{t('choose')}</span>
      <span className="truncate">
        <RangeName range={range} />
      </span>
    </>
  );
  return (
    <div className="flex min-w-0 max-sm:w-full">
      <Popover label={label} className="mr-1 min-w-0 max-sm:flex-1">
        {(close) => <RangeForm range={range} close={close} />}
      </Popover>
      {moves.map(({ name, icon, to, isShut }) => (
        <Button
          key={name}
          variant="quiet"
          square
          aria-label={t(name)}
          title={t(name)}
          disabled={isShut || range.preset === 'all'}
          onClick={() => go(withRange(address, to))}
        >
          {icon}
        </Button>
      ))}
    </div>
  );
}

export function RangePicker({ range }: { range?: ShownRange }) {
  const t = useTranslations('traffic.range');
  const { address } = useNavigation();
  const current = address.get('range') ?? range?.preset;
  return (
    <div className="flex flex-wrap gap-2 max-sm:w-full">
      <nav aria-label={t('label')} className="flex h-9 rounded-md border border-edge bg-surface p-0.5 max-sm:w-full">
        {PRESETS.map((preset) => (
          <AddressLink
            key={preset}
            to={withRange(address, { range: preset })}
            aria-current={preset === current}
            className="flex grow items-center justify-center rounded px-1.5 font-medium whitespace-nowrap text-muted hover:text-ink aria-[current=true]:bg-sunken aria-[current=true]:text-ink sm:px-3"
          >
            {t(`presets.${preset}`)}
          </AddressLink>
        ))}
      </nav>
      {range && <Dates range={range} />}
    </div>
  );
}
