import { clsx } from 'clsx';
import { CircleMinus } from 'lucide-react';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { BreakdownName } from '@/analytics/breakdown-names';
import type { Accuracy, BreakdownRow } from '@/analytics/figures';
import { EXPLORER_PATH, hrefOf, narrowed, selectionOf } from '@/app/traffic/address';
import { AddressLink, useNavigation } from '@/app/traffic/navigation';
import { statusColour } from '@/app/traffic/status-colour';
import { useNames } from '@/app/traffic/use-wording';
import { Link } from '@/ui/link';
import { Table } from '@/ui/table';

const IDENTIFIERS: BreakdownName[] = ['path', 'host', 'router', 'referrer', 'method'];

function RowName({ name, value }: { name: BreakdownName; value: string }) {
  const label = useNames().ofValue(name, value);
  if (name === 'status') {
    return (
      <>
        <span className={`mr-1 font-mono ${statusColour(Number(value))}`}>{value}</span>
        {label.slice(value.length)}
      </>
    );
  }
  return (
    // The server and the browser may know a country under different names.
    <bdi suppressHydrationWarning className={clsx(value ? IDENTIFIERS.includes(name) && 'font-mono' : 'text-muted')}>
      {label}
    </bdi>
  );
}

interface RankingProps {
  name: BreakdownName;
  /** In place of the dimension's name. */
  heading?: ReactNode;
  rows: BreakdownRow[];
  accuracy: Accuracy;
  /** The requests of the row that has a full bar, and of which each row has a share. */
  largest: number;
  total: number;
}

/** A row's name filters the page, and its count leads to its requests. */
export function Ranking({ name, heading, rows, accuracy, largest, total }: RankingProps) {
  const t = useTranslations('traffic');
  const format = useFormatter();
  const names = useNames();
  const { address } = useNavigation();
  const hasVisitors = rows.some(({ visitors }) => visitors !== null);

  function row({ value, requests, visitors }: BreakdownRow) {
    const words = { key: names.ofKey(name), value: names.ofValue(name, value) };
    const only = narrowed(address, { key: name, value });
    return (
      <tr key={value} className="group border-0 text-[0.8125rem] *:py-0.5">
        <td className="pr-0 pl-2">
          <div className="relative flex h-7 items-center">
            <div
              className="absolute inset-y-0 left-0 max-w-full rounded bg-blue/12"
              style={{ width: `${(100 * requests) / largest}%` }}
            />
            <AddressLink
              to={only}
              title={t('filters.keepOnly', words)}
              className="relative grow truncate rounded px-2 leading-7 -outline-offset-2 hover:underline"
            >
              <RowName name={name} value={value} />
            </AddressLink>
            <AddressLink
              to={narrowed(address, { key: name, value, isNegated: true })}
              aria-label={t('filters.leaveOut', words)}
              title={t('filters.leaveOut', words)}
              className="relative rounded p-1.5 text-muted opacity-0 -outline-offset-2 group-focus-within:opacity-100 group-hover:opacity-100 hover:text-signal pointer-coarse:hidden"
            >
              <CircleMinus className="size-4" />
            </AddressLink>
          </div>
        </td>
        {hasVisitors && <td className="pl-0 text-right font-mono text-muted">{format.number(visitors ?? 0)}</td>}
        <td className="pl-0 text-right font-mono whitespace-nowrap">
          <Link
            href={hrefOf(EXPLORER_PATH, selectionOf(only))}
            title={t('table.listRequests', words)}
            className="decoration-edge underline-offset-3 group-hover:underline hover:decoration-signal"
          >
            {accuracy.approximate && '≈'}
            {format.number(requests)}
          </Link>
        </td>
        <td className="pl-0 text-right font-mono text-muted max-sm:hidden">
          {format.number(Math.min(requests / total, 1), { style: 'percent', minimumFractionDigits: 1 })}
        </td>
      </tr>
    );
  }

  return (
    <>
      <Table className="table-fixed">
        <thead>
          <tr className="h-9 *:py-0">
            <th>{heading ?? names.ofKey(name)}</th>
            {hasVisitors && <th className="w-20 pl-0 text-right">{t('metrics.visitors')}</th>}
            <th className="w-22 pl-0 text-right">{t('metrics.requests')}</th>
            <th className="w-18 pl-0 text-right max-sm:hidden">{t('table.share')}</th>
          </tr>
        </thead>
        <tbody>{rows.map(row)}</tbody>
      </Table>
      {accuracy.approximate && (
        <p className="px-4 pt-2 text-xs text-muted">{t('table.approximate', { count: accuracy.maxError })}</p>
      )}
    </>
  );
}
