import { clsx } from 'clsx';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactNode, useTransition } from 'react';
import type { TrafficDashboard } from '@/analytics/figures';
import { PRESETS } from '@/analytics/time-range';
import { Button } from '@/ui/button';
import { Input, Labelled } from '@/ui/controls';
import { Link } from '@/ui/link';

/** Keeps the range in the page's address, and dims its children while another one loads. */
export function RangePicker({ range, children }: { range: TrafficDashboard['range']; children: ReactNode }) {
  const t = useTranslations('traffic.range');
  const router = useRouter();
  const [isLoading, startLoading] = useTransition();

  function show(event: { preventDefault(): void }, query: string) {
    event.preventDefault();
    startLoading(() => router.push(`/traffic?${query}`, { scroll: false }));
  }

  return (
    <>
      <div className="flex flex-wrap items-end justify-between gap-x-6 gap-y-3">
        <nav aria-label={t('label')} className="flex h-9 rounded-md border border-edge bg-surface p-0.5 max-sm:w-full">
          {PRESETS.map((preset) => (
            <Link
              key={preset}
              href={`/traffic?range=${preset}`}
              onNavigate={(event) => show(event, `range=${preset}`)}
              aria-current={preset === range.preset}
              className="flex grow items-center justify-center rounded px-1.5 font-medium whitespace-nowrap text-muted hover:text-ink aria-[current=true]:bg-sunken aria-[current=true]:text-ink sm:px-3"
            >
              {t(`presets.${preset}`)}
            </Link>
          ))}
        </nav>
        <form
          key={`${range.firstDay} ${range.lastDay}`}
          action="/traffic"
          className="grid grid-cols-2 items-end gap-2 max-sm:w-full sm:flex"
          onSubmit={(event) => {
            const [from, through] = [...new FormData(event.currentTarget).values()].sort();
            show(event, `from=${from}&through=${through}`);
          }}
        >
          <Labelled label={t('from')}>
            <Input type="date" name="from" required defaultValue={range.firstDay} />
          </Labelled>
          <Labelled label={t('through')}>
            <Input type="date" name="through" required defaultValue={range.lastDay} />
          </Labelled>
          <Button type="submit" className="col-span-2">
            {t('apply')}
          </Button>
        </form>
      </div>
      <div aria-busy={isLoading} className={clsx('flex flex-col gap-5 transition-opacity', isLoading && 'opacity-60')}>
        {children}
      </div>
    </>
  );
}
