import { useTranslations } from 'next-intl';
import { type SyntheticEvent, useEffect, useRef, useState } from 'react';
import type { BreakdownRow } from '@/analytics/figures';
import { narrowed } from '@/app/traffic/address';
import { useNavigation } from '@/app/traffic/navigation';
import { fetchReading, type Reading } from '@/app/traffic/reading';
import { useAmount, useNames } from '@/app/traffic/use-wording';
import type { WorldOutlines } from './world-outlines';

/** From the palest country that has a request, at 0, to the busiest, at 1. */
const shade = (depth: number) => `color-mix(in oklab, var(--color-blue) ${18 + 77 * depth}%, var(--color-line))`;

const countryAt = ({ target }: SyntheticEvent) => (target as SVGElement).dataset.country;

/** Fetches the outlines when their frame comes near the screen. */
function useOutlines() {
  const frame = useRef<HTMLDivElement>(null);
  const [reading, setReading] = useState<Reading<WorldOutlines>>();
  useEffect(() => {
    const observer = new IntersectionObserver(
      async (entries) => {
        if (!entries.some((entry) => entry.isIntersecting)) return;
        const fetched = await fetchReading<WorldOutlines>('/traffic/map/outlines.json');
        if (fetched.value) observer.disconnect();
        setReading(fetched);
      },
      { rootMargin: '300px' },
    );
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);
  return { frame, outlines: reading?.value, hasFailed: Boolean(reading?.failure) };
}

export function WorldMap({ rows }: { rows: BreakdownRow[] }) {
  const t = useTranslations('traffic.map');
  const [names, amount] = [useNames(), useAmount()];
  const { address, go } = useNavigation();
  const { frame, outlines, hasFailed } = useOutlines();
  const [pointedAt, setPointedAt] = useState<string>();
  const countries = new Map(rows.filter(({ value }) => value).map((row) => [row.value.toUpperCase(), row]));
  const most = Math.max(1, ...[...countries.values()].map(({ requests }) => requests));
  const pointed = countries.get(pointedAt ?? '');

  function look(code: string) {
    const row = countries.get(code);
    return {
      'data-country': code,
      // By the square root, or all but the first few countries would look alike.
      style: { fill: row ? shade(Math.sqrt(row.requests / most)) : 'var(--color-line)' },
      className: row && 'cursor-pointer hover:stroke-ink hover:stroke-[1.5]',
    };
  }

  function filter(event: SyntheticEvent) {
    const row = countries.get(countryAt(event) ?? '');
    if (row) go(narrowed(address, { key: 'country', value: row.value }));
  }

  return (
    <div ref={frame} className="flex flex-col justify-between gap-2 px-4 pt-2.5 pb-3">
      <p className="h-5 truncate text-xs text-muted">
        {pointedAt ? (
          <>
            <span className="mr-2 font-medium text-ink">{names.ofValue('country', pointedAt)}</span>
            {t('counts', { visitors: pointed?.visitors ?? 0, requests: pointed?.requests ?? 0 })}
          </>
        ) : (
          t(hasFailed ? 'failed' : 'summary', { count: countries.size })
        )}
      </p>
      <div className="aspect-100/46">
        {outlines && (
          // biome-ignore lint/a11y/useKeyWithClickEvents: the table beside it has a link for every country
          <svg
            role="img"
            aria-label={t('label')}
            viewBox={`0 0 ${outlines.width} ${outlines.height}`}
            strokeWidth={0.7}
            strokeLinejoin="round"
            className="size-full stroke-surface"
            onPointerOver={(event) => setPointedAt(countryAt(event))}
            onPointerLeave={() => setPointedAt(undefined)}
            onClick={filter}
          >
            {Object.entries(outlines.shapes).map(([code, path]) => (
              <path key={code} d={path} {...look(code)} />
            ))}
            {Object.entries(outlines.dots).map(
              ([code, [x, y]]) => countries.has(code) && <circle key={code} cx={x} cy={y} r={4} {...look(code)} />,
            )}
          </svg>
        )}
      </div>
      <div className="flex flex-wrap items-center gap-x-2 text-xs text-muted">
        {countries.size > 0 && (
          <>
            <span className="font-mono">{amount('count', 1)}</span>
            <span
              className="h-1.5 w-16 rounded-full"
              style={{ background: `linear-gradient(90deg, ${shade(0)}, ${shade(1)})` }}
            />
            <span className="grow font-mono">{amount('count', most)}</span>
          </>
        )}
        {t('credit')}
      </div>
    </div>
  );
}
