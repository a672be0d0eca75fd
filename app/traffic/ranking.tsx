import { useFormatter, useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { Table } from '@/ui/table';

const ROWS_AT_FIRST = 10;

export interface RankedRow {
  name: string;
  /** In place of the bare name. */
  label?: ReactNode;
  note?: string;
  requests: number;
}

/** Counts in a table, each with a bar against the largest and its share of `total`. */
export function Ranking({ column, rows, total }: { column: string; rows: RankedRow[]; total: number }) {
  const t = useTranslations('traffic.table');
  const format = useFormatter();
  const [showsAll, setShowsAll] = useState(false);
  const largest = Math.max(...rows.map((row) => row.requests));
  return (
    <>
      <Table className="table-fixed">
        <thead>
          <tr>
            <th>{column}</th>
            <th className="w-24 text-right">{t('requests')}</th>
            <th className="w-20 text-right max-sm:hidden">{t('share')}</th>
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, showsAll ? undefined : ROWS_AT_FIRST).map(({ name, label, note, requests }) => (
            <tr key={name} className="font-mono text-[0.8125rem]">
              <td className="py-1 pr-0 pl-2">
                <div className="relative px-2 py-0.5">
                  <div
                    className="absolute inset-y-0 left-0 rounded bg-blue/10"
                    style={{ width: `${(100 * requests) / largest}%` }}
                  />
                  <div className="relative truncate" title={name}>
                    {label ?? name}
                    {note && <span className="ml-2 font-sans text-muted"> {note}</span>}
                  </div>
                </div>
              </td>
              <td className="py-1 pl-0 text-right">{format.number(requests)}</td>
              <td className="py-1 text-right text-muted max-sm:hidden">
                {format.number(requests / total, { style: 'percent', minimumFractionDigits: 1 })}
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
      {rows.length > ROWS_AT_FIRST && (
        <button
          type="button"
          className="w-full border-t px-4 py-2 text-left text-xs font-medium text-muted -outline-offset-2 hover:text-ink"
          onClick={() => setShowsAll(!showsAll)}
        >
          {showsAll ? t('fewer') : t('more', { count: rows.length - ROWS_AT_FIRST })}
        </button>
      )}
    </>
  );
}
