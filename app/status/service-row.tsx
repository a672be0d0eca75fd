'use client';

import { clsx } from 'clsx';
import { useFormatter, useTranslations } from 'next-intl';
import { type KeyboardEvent, type PointerEvent, useState } from 'react';
import type { PublicStatus } from '@/portal/public-status';
import { durationOf, FILLS, INKS } from './looks';
import { Sparkline } from './sparkline';

type Service = PublicStatus['services'][number];
type Day = Service['days'][number];

const KEY_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, Home: -999, End: 999 };

/** A service's 90 days. Pointing at a day, or the arrow keys, put that day's figures in place of the whole period's. */
export function ServiceRow({ service }: { service: Service }) {
  const t = useTranslations('status');
  const format = useFormatter();
  const [chosen, choose] = useState<number>();
  const { name, state, days } = service;
  const last = days.length - 1;
  const day = days[chosen ?? last] as Day;
  const shown = chosen === undefined ? service : day;

  const clamped = (index: number) => Math.max(0, Math.min(last, index));
  function point({ clientX, currentTarget }: PointerEvent) {
    const { left, width } = currentTarget.getBoundingClientRect();
    choose(clamped(Math.floor(((clientX - left) / width) * days.length)));
  }
  function step(event: KeyboardEvent) {
    const by = KEY_STEPS[event.key];
    if (!by) return;
    event.preventDefault();
    choose(clamped((chosen ?? last) + by));
  }

  // Rounded down, so that only a period without a failure shows 100%.
  const percent = (share: number | null) =>
    share === null
      ? t('service.none')
      : format.number(Math.floor(share * 1e4) / 1e4, { style: 'percent', minimumFractionDigits: share < 1 ? 2 : 0 });
  const milliseconds = (ms: number | null) => (ms === null ? t('service.none') : t('service.ms', { ms }));
  const date = format.dateTime(new Date(day.date), { dateStyle: 'medium', timeZone: 'UTC' });
  const verdict =
    day.downMinutes > 0
      ? t('service.downFor', { duration: t('duration', durationOf(day.downMinutes)) })
      : t(`legend.${day.state}`);
  const figures = [
    { label: t('service.latency'), text: milliseconds(shown.medianMs), values: days.map((each) => each.medianMs) },
    { label: t('service.slowest'), text: milliseconds(shown.p95Ms), values: days.map((each) => each.p95Ms) },
    {
      label: t('service.requests'),
      text: format.number(shown.requests, { notation: 'compact', maximumFractionDigits: 1 }),
      values: days.map((each) => each.requests || null),
    },
  ];

  return (
    <li className="px-4 py-5">
      <div className="flex items-baseline justify-between gap-4">
        <h2 className="min-w-0 text-base font-semibold wrap-anywhere">{name}</h2>
        <span className={clsx('flex shrink-0 items-center gap-1.5 font-medium', INKS[state])}>
          <span className="size-2 rounded-full bg-current" />
          {t(`states.${state}`)}
        </span>
      </div>
      <div
        role="slider"
        tabIndex={0}
        aria-label={t('service.days', { name })}
        aria-valuemin={0}
        aria-valuemax={last}
        aria-valuenow={chosen ?? last}
        aria-valuetext={t('service.dayText', { date, state: verdict, availability: percent(day.availability) })}
        onPointerDown={point}
        onPointerMove={point}
        onPointerLeave={({ pointerType }) => pointerType === 'mouse' && choose(undefined)}
        onBlur={() => choose(undefined)}
        onKeyDown={step}
        className="mt-3 flex h-9 touch-pan-y gap-px rounded-xs sm:gap-0.5"
      >
        {days.map((each, index) => (
          <span
            key={each.date}
            className={clsx('flex-1 rounded-xs', FILLS[each.state], index === chosen && 'scale-y-115 ring-1 ring-ink')}
          />
        ))}
      </div>
      <div className="mt-2 flex items-center gap-3 text-xs whitespace-nowrap text-muted">
        {chosen === undefined ? (
          <span>{t('service.daysAgo', { days: days.length })}</span>
        ) : (
          <span className="font-medium text-ink">{date}</span>
        )}
        <span className="h-px grow bg-line" />
        <span>
          <span className="max-sm:sr-only">{t('service.availability')} </span>
          <span className="font-mono font-medium text-ink">{percent(shown.availability)}</span>
        </span>
        <span className="h-px grow bg-line" />
        {chosen === undefined ? (
          <span>{t('service.today')}</span>
        ) : (
          <span className={clsx('font-medium', INKS[day.state])}>{verdict}</span>
        )}
      </div>
      <dl className="mt-4 grid grid-cols-3 gap-4 sm:gap-8">
        {figures.map(({ label, text, values }) => (
          <div key={label} className="relative min-w-0 text-xs">
            <dt className="truncate text-muted sm:absolute">{label}</dt>
            <dd className="font-mono font-medium sm:text-right">
              {text}
              <Sparkline values={values} marked={chosen} />
            </dd>
          </div>
        ))}
      </dl>
    </li>
  );
}
