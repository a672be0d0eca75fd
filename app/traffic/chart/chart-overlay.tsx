import { useFormatter, useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import type { Step } from '@/analytics/time-range';
import { withSpan } from '@/app/traffic/address';
import { useNavigation } from '@/app/traffic/navigation';
import { CLOCK, DAY, useAmount } from '@/app/traffic/use-wording';
import { colour } from '@/ui/colour';
import { Bands, clustersOf, type Mark, Marker, MarkList } from './marks';
import type { PlotProps } from './plot';
import type { Series } from './series';
import { useBrush } from './use-brush';

const WEEKDAY = { weekday: 'short', ...DAY } as const;
const MOMENT = { ...WEEKDAY, ...CLOCK };
const STEP_NAMES = {
  minute: MOMENT,
  quarter: MOMENT,
  hour: MOMENT,
  day: { ...WEEKDAY, year: 'numeric' },
  month: { month: 'long', year: 'numeric' },
} as const satisfies Record<Step, unknown>;

export function SeriesName({ series, children }: { series: Series; children?: ReactNode }) {
  return (
    <span className="flex min-w-0 items-center gap-1.5">
      <span className="h-0.75 w-3 shrink-0 rounded-full" style={{ background: colour(series.colour) }} />
      <bdi className="truncate">{children ?? series.name}</bdi>
    </span>
  );
}

/** Beside `share` of the way across, on the side that has more room, and never past the chart's edge. On a phone, above it. */
function Tooltip({ share, children }: { share: number; children: ReactNode }) {
  const [side, distance] = share < 0.5 ? ['left', share] : ['right', 1 - share];
  return (
    <div
      role="tooltip"
      style={{ [side]: `min(${100 * distance}% + 0.75rem, 100% - 15rem)` }}
      className="pointer-events-none absolute z-30 max-sm:bottom-full max-sm:mb-8 sm:top-1 w-60 space-y-1.5 rounded-md border bg-surface px-3 py-2 text-xs shadow-md"
    >
      {children}
    </div>
  );
}

interface OverlayProps extends Omit<PlotProps, 'height'> {
  marks: Mark[];
  isApproximate: boolean;
}

/** All of the chart that answers to the viewer. It lies over the plot, so that pointing does not redraw that. */
export function ChartOverlay({ steps, step, series, unit, width, inset, marks, isApproximate }: OverlayProps) {
  const t = useTranslations('traffic.chart');
  const [format, amount] = [useFormatter(), useAmount()];
  const { address, go } = useNavigation();
  const { at, anchor, handlers } = useBrush(steps, (fromMs, toMs) => go(withSpan(address, fromMs, toMs)));
  const [pointedId, setPointedId] = useState<string>();
  const clusters = clustersOf(marks, steps, width - inset.left - inset.right);
  const pointed = clusters.find((cluster) => cluster.marks[0].id === pointedId);

  const index = at ?? steps.count - 1;
  const [first, last] = [Math.min(index, anchor ?? index), Math.max(index, anchor ?? index)];
  const nameOf = (ms: number) => format.dateTime(ms, STEP_NAMES[step]);
  const endMs = steps.edgeMs(step === 'day' || step === 'month' ? last : last + 1);
  const heading =
    first < last ? t('zoomTo', { from: nameOf(steps.edgeMs(first)), to: nameOf(endMs) }) : nameOf(steps.edgeMs(index));
  const readings = (first < last ? [] : series).map((one) => {
    const [value, earlier] = [one.values[index] ?? null, one.times?.[index]];
    const text = `${isApproximate && value !== null ? '≈' : ''}${amount(unit, value)}`;
    return { one, name: earlier ? nameOf(Date.parse(earlier)) : one.name, text };
  });
  const marksHere = marks.filter(
    ({ fromMs, toMs }) => fromMs < steps.edgeMs(last + 1) && Math.max(fromMs, toMs - 1) >= steps.edgeMs(first),
  );

  return (
    <div className="absolute" style={inset}>
      <Bands marks={marks} steps={steps} />
      {at !== undefined && (
        <div
          className={`absolute inset-y-0 min-w-px ${first < last ? 'border-x border-blue bg-blue/15' : 'bg-ink/10'}`}
          style={{ left: steps.percentAt(first), width: steps.percentAt(last + 1 - first) }}
        />
      )}
      <div
        {...handlers}
        role="slider"
        tabIndex={0}
        aria-label={t('label')}
        aria-description={t('keys')}
        aria-valuemin={0}
        aria-valuemax={steps.count - 1}
        aria-valuenow={index}
        aria-valuetext={[heading, ...readings.map(({ name, text }) => `${name}: ${text}`)].join('; ')}
        className="absolute inset-0 cursor-crosshair touch-pan-y touch-pinch-zoom rounded-xs select-none"
      />
      {clusters.map((cluster) => (
        <Marker key={cluster.marks[0].id} cluster={cluster} steps={steps} onPoint={setPointedId} />
      ))}
      {pointed && at === undefined && (
        <Tooltip share={pointed.place / steps.count}>
          <MarkList marks={pointed.marks} />
        </Tooltip>
      )}
      {at !== undefined && (
        <Tooltip share={(at + 0.5) / steps.count}>
          <p className="font-medium">{heading}</p>
          {readings.map(({ one, name, text }) => (
            <p key={one.name} className="flex justify-between gap-3">
              <SeriesName series={one}>{name}</SeriesName>
              <span className="font-mono whitespace-nowrap">{text}</span>
            </p>
          ))}
          <MarkList marks={marksHere} />
        </Tooltip>
      )}
    </div>
  );
}
