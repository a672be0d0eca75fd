import { type DateTimeFormatOptions, useFormatter } from 'next-intl';
import { Bar, BarChart, CartesianGrid, ResponsiveContainer, Tooltip, XAxis, YAxis } from 'recharts';
import type { TrafficDashboard } from '@/analytics/figures';
import type { Step } from '@/analytics/time-range';

type Point = TrafficDashboard['timeline'][number];

export interface Series {
  name: string;
  /** One of the colour tokens. */
  colour: string;
  valueAt(point: Point): number;
}

const CLOCK = { hour: '2-digit', minute: '2-digit', hourCycle: 'h23' } as const;
const DAY = { month: 'short', day: 'numeric' } as const;
const WEEKDAY = { weekday: 'short', ...DAY } as const;

const TIME_FORMATS: Record<Step, Record<'tick' | 'tooltip', DateTimeFormatOptions>> = {
  minute: { tick: CLOCK, tooltip: { ...WEEKDAY, ...CLOCK } },
  quarter: { tick: CLOCK, tooltip: { ...WEEKDAY, ...CLOCK } },
  hour: { tick: DAY, tooltip: { ...WEEKDAY, ...CLOCK } },
  day: { tick: DAY, tooltip: { ...WEEKDAY, year: 'numeric' } },
  month: { tick: { month: 'short', year: 'numeric' }, tooltip: { month: 'long', year: 'numeric' } },
};

const token = (colour: string) => `var(--color-${colour})`;
const AXIS = { tickLine: false, tick: { fill: token('muted'), fontSize: 11, fontFamily: 'var(--font-mono)' } };

function SeriesName({ series }: { series: Series }) {
  return (
    <span className="flex min-w-0 items-center gap-1.5">
      <span className="size-2 shrink-0 rounded-xs" style={{ background: token(series.colour) }} />
      <span className="truncate">{series.name}</span>
    </span>
  );
}

interface TimeChartProps {
  figures: TrafficDashboard;
  label: string;
  series: Series[];
  /** Sets its height. */
  className: string;
}

/** The series are stacked. */
export function TimeChart({ figures: { timeline, range }, label, series, className }: TimeChartProps) {
  const format = useFormatter();
  const timeAs = (use: 'tick' | 'tooltip', time: string) =>
    format.dateTime(new Date(time), TIME_FORMATS[range.step][use]);
  // Of the points that share a label, as a day's hours do, the first has the tick.
  const labels = timeline.map(({ time }) => timeAs('tick', time));
  const isTick = (index: number) =>
    labels[index] !== labels[index - 1] && (range.step !== 'quarter' || labels[index]?.endsWith('00'));
  const ticks = timeline.filter((_, index) => isTick(index)).map(({ time }) => time);

  const tooltip = ({ payload }: { payload?: readonly { payload?: Point }[] }) => {
    const point = payload?.[0]?.payload;
    return (
      point && (
        <div className="max-w-64 space-y-1 rounded-md border bg-surface px-3 py-2 text-xs shadow-sm">
          <p className="font-medium">{timeAs('tooltip', point.time)}</p>
          {series.map((one) => (
            <p key={one.name} className="flex justify-between gap-4">
              <SeriesName series={one} />
              <span className="font-mono">{format.number(one.valueAt(point))}</span>
            </p>
          ))}
        </div>
      )
    );
  };

  return (
    <>
      <div className={className}>
        <ResponsiveContainer>
          <BarChart data={timeline} aria-label={label} barCategoryGap="12%" margin={{ top: 8, right: 16 }}>
            <CartesianGrid vertical={false} stroke={token('line')} />
            <XAxis
              {...AXIS}
              dataKey="time"
              ticks={ticks}
              minTickGap={28}
              stroke={token('edge')}
              tickFormatter={(time) => timeAs('tick', time)}
            />
            <YAxis
              {...AXIS}
              width={44}
              axisLine={false}
              allowDecimals={false}
              tickFormatter={(count) => format.number(count, { notation: 'compact' })}
            />
            <Tooltip content={tooltip} cursor={{ fill: token('sunken'), stroke: 'none' }} isAnimationActive={false} />
            {series.map(({ name, colour, valueAt }) => (
              <Bar
                key={name}
                dataKey={valueAt}
                stackId="whole"
                fill={token(colour)}
                maxBarSize={48}
                isAnimationActive={false}
              />
            ))}
          </BarChart>
        </ResponsiveContainer>
      </div>
      <div className="mt-2 flex flex-wrap gap-x-4 gap-y-1 text-xs text-muted">
        {series.map((one) => (
          <SeriesName key={one.name} series={one} />
        ))}
      </div>
    </>
  );
}
