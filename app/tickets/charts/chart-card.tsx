import { clsx } from 'clsx';
import { useFormatter, useTranslations } from 'next-intl';
import { Card } from '@/ui/card';
import { Table } from '@/ui/table';
import { Plot, type PlotProps } from './plot';

interface ChartCardProps extends PlotProps {
  title: string;
  /** What the rows are, for the table's first column. */
  rowHeading: string;
}

export function ChartCard({ title, rowHeading, ...plot }: ChartCardProps) {
  const t = useTranslations('releases.charts');
  const format = useFormatter();
  const { rows, series } = plot;
  const cell = (value: unknown) => (typeof value === 'number' ? format.number(value) : '–');
  return (
    <Card title={title} flush>
      <div aria-hidden className="p-4 pb-2">
        <ul className="mb-3 flex flex-wrap gap-x-4 gap-y-1 text-xs text-muted">
          {series
            .filter(({ colour }) => colour)
            .map(({ key, name, colour, isLine }) => (
              <li key={key} className="flex items-center gap-1.5">
                <span className={isLine ? 'h-0.5 w-3.5' : 'size-2.5 rounded-xs'} style={{ background: colour }} />
                {name} {isLine && t('rightScale')}
              </li>
            ))}
        </ul>
        <div className="h-64 **:outline-none">
          <Plot {...plot} />
        </div>
      </div>
      <details className="border-t">
        <summary className="cursor-pointer px-4 py-2 text-muted -outline-offset-2">{t('table')}</summary>
        <Table
          aria-label={title}
          className={clsx('border-t border-line', series.length > 3 && 'max-sm:text-xs max-sm:**:px-1!')}
        >
          <thead>
            <tr>
              <th scope="col">{rowHeading}</th>
              {series.map(({ key, name }) => (
                <th key={key} scope="col" className="text-right whitespace-normal">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={String(row.start ?? row.label)}>
                <th scope="row" className="font-normal whitespace-nowrap">
                  {row.label}
                </th>
                {series.map(({ key }) => (
                  <td key={key} className="text-right font-mono">
                    {cell(row[key])}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </Table>
      </details>
    </Card>
  );
}
