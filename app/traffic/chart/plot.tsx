import { useFormatter } from 'next-intl';
import { Area, CartesianGrid, ComposedChart, Line, XAxis, YAxis } from 'recharts';
import type { Step } from '@/analytics/time-range';
import type { Unit } from '@/app/traffic/metrics';
import { CLOCK, DAY, useAmount } from '@/app/traffic/use-wording';
import { colour } from '@/ui/colour';
import type { Series } from './series';
import type { Steps } from './steps';

const AXIS = { tickLine: false, tick: { fill: colour('muted'), fontSize: 11, fontFamily: 'var(--font-mono)' } };
const STILL = { isAnimationActive: false, activeDot: false, connectNulls: true };
const TICK_SPACING_PX = 60;
const MINUTES_BETWEEN_TICKS = [1, 2, 5, 10, 15, 30, 60, 120, 180, 360, 720, 1440];
const STEP_MINUTES: Partial<Record<Step, number>> = { minute: 1, quarter: 15, hour: 60 };
/** Up to this many points are drawn as dots too, since one alone makes no line. */
const MOST_DOTS = 16;

/** Labels by place: at round times of the clock, or under the middle of a day or month. */
function useTicks(steps: Steps, step: Step, widthPx: number): Map<number, string> {
  const format = useFormatter();
  const stepsApart = (TICK_SPACING_PX * steps.count) / widthPx;
  const indexes = Array.from({ length: steps.count }, (_, index) => index);
  const minutes = STEP_MINUTES[step];
  if (!minutes) {
    const options = step === 'day' ? DAY : ({ month: 'short', year: 'numeric' } as const);
    const ticked = indexes.filter((index) => index % Math.ceil(stepsApart) === 0);
    return new Map(ticked.map((index) => [index + 0.5, format.dateTime(steps.edgeMs(index), options)]));
  }
  const apart = MINUTES_BETWEEN_TICKS.find((round) => round >= stepsApart * minutes) ?? 1440;
  const ticks = new Map<number, string>();
  for (const index of indexes) {
    const clock = format.dateTime(steps.edgeMs(index), CLOCK);
    const minuteOfDay = Number(clock.slice(0, 2)) * 60 + Number(clock.slice(-2));
    if (minuteOfDay % apart === 0) ticks.set(index, minuteOfDay ? clock : format.dateTime(steps.edgeMs(index), DAY));
  }
  const daysApart = Math.ceil((stepsApart * minutes) / 1440);
  return new Map([...ticks].filter((_, index) => index % daysApart === 0));
}

export interface PlotProps {
  steps: Steps;
  step: Step;
  series: Series[];
  unit: Unit;
  width: number;
  height: number;
  /** Around the area in which the series are drawn. */
  inset: Record<'top' | 'right' | 'bottom' | 'left', number>;
}

/** Only the picture. The step that is under way is dashed, so that it does not read as a fall. */
export function Plot({ steps, step, series, unit, width, height, inset }: PlotProps) {
  const amount = useAmount();
  const ticks = useTicks(steps, step, width - inset.left - inset.right);
  const points = Array.from({ length: steps.count }, (_, index) => ({ index, place: index + 0.5 }));
  const finished = Math.floor(steps.placeOf(Date.now()));
  const between =
    ({ values }: Series, first: number, last: number) =>
    ({ index }: { index: number }) =>
      index >= first && index <= last ? (values[index] ?? null) : null;

  function draw(one: Series) {
    const line = { ...STILL, stroke: colour(one.colour), strokeWidth: 1.75 };
    if (one.times)
      return (
        <Line
          key={one.name}
          {...line}
          dataKey={between(one, 0, steps.count)}
          dot={false}
          strokeWidth={1.25}
          zIndex={50}
        />
      );
    const isSparse = one.values.filter((value) => value !== null).length <= MOST_DOTS;
    const dot = isSparse && { r: 2.5, fill: line.stroke, fillOpacity: 1, strokeWidth: 0 };
    return [
      <Area
        key="past"
        {...line}
        dataKey={between(one, 0, finished - 1)}
        dot={dot}
        fill={line.stroke}
        fillOpacity={0.1}
      />,
      <Line key="now" {...line} dataKey={between(one, finished - 1, finished)} dot={dot} strokeDasharray="3 3" />,
    ];
  }

  return (
    <ComposedChart
      data={points}
      width={width}
      height={height}
      margin={{ top: inset.top, right: inset.right }}
      accessibilityLayer={false}
    >
      <CartesianGrid vertical={false} stroke={colour('line')} />
      <XAxis
        {...AXIS}
        type="number"
        dataKey="place"
        domain={[0, steps.count]}
        height={inset.bottom}
        ticks={[...ticks.keys()]}
        minTickGap={12}
        stroke={colour('edge')}
        tickFormatter={(place) => ticks.get(place) ?? ''}
      />
      <YAxis
        {...AXIS}
        width={inset.left}
        axisLine={false}
        tickSize={2}
        niceTicks="snap125"
        allowDecimals={unit === 'share' || unit === 'milliseconds'}
        tickFormatter={(value) => amount(unit, value, 1000).replace(/\s/, '')}
      />
      {series.map(draw)}
    </ComposedChart>
  );
}
