'use client';

import { useFormatter } from 'next-intl';
import { Bar, CartesianGrid, ComposedChart, Line, ResponsiveContainer, Tooltip, XAxis, YAxis } from 'recharts';

export interface Series {
  key: string;
  name: string;
  /** Without one, it is only in the table. */
  colour?: string;
  /** On a scale of its own, at the right. */
  isLine?: boolean;
}

export interface PlotProps {
  rows: ({ label: string } & Record<string, string | number | null>)[];
  series: Series[];
  /** Bars that run to the right, one row under the other. */
  isSideways?: boolean;
  isStacked?: boolean;
  hasFractions?: boolean;
}

const LINE = 'var(--color-line)';
const AXIS = {
  tickLine: false,
  stroke: LINE,
  tick: { fill: 'var(--color-muted)', fontSize: 11, fontFamily: 'var(--font-mono)' },
};
const TOOLTIP = {
  contentStyle: { background: 'var(--color-surface)', borderColor: 'var(--color-edge)', borderRadius: 6 },
  itemStyle: { color: 'var(--color-ink)', padding: 0 },
  cursor: { stroke: 'var(--color-edge)' },
};

/** Only the picture. The table beside it says the same to a screen reader. */
export function Plot({ rows, series, isSideways, isStacked, hasFractions = false }: PlotProps) {
  const format = useFormatter();
  const figure = (value: unknown) => format.number(Number(value));
  const labels = { ...AXIS, type: 'category', dataKey: 'label' } as const;
  const amounts = {
    ...AXIS,
    type: 'number',
    allowDecimals: hasFractions,
    axisLine: false,
    tickFormatter: figure,
  } as const;
  return (
    <ResponsiveContainer>
      <ComposedChart
        data={rows}
        layout={isSideways ? 'vertical' : 'horizontal'}
        accessibilityLayer={false}
        barGap={1}
        margin={{ top: 6, right: isSideways ? 16 : 0 }}
      >
        <CartesianGrid stroke={LINE} horizontal={!isSideways} vertical={Boolean(isSideways)} />
        {isSideways ? <XAxis {...amounts} /> : <XAxis {...labels} minTickGap={24} />}
        {isSideways ? <YAxis {...labels} width={104} interval={0} /> : <YAxis {...amounts} width="auto" />}
        {series.some(({ isLine }) => isLine) && <YAxis {...amounts} yAxisId="line" orientation="right" width="auto" />}
        <Tooltip {...TOOLTIP} isAnimationActive={false} itemSorter={() => 0} formatter={figure} />
        {series.map(({ key, name, colour, isLine }) => {
          const shared = { dataKey: key, name, isAnimationActive: false };
          if (isLine) return <Line key={key} {...shared} yAxisId="line" stroke={colour} strokeWidth={2} dot={false} />;
          return (
            colour && (
              <Bar key={key} {...shared} fill={colour} maxBarSize={20} stackId={isStacked ? 'all' : undefined} />
            )
          );
        })}
      </ComposedChart>
    </ResponsiveContainer>
  );
}
