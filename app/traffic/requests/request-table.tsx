'use client';

import { clsx } from 'clsx';
import { ArrowDown, ChevronRight } from 'lucide-react';
import { useFormatter, useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { FILTER_KEYS, type FilterKey } from '@/analytics/breakdown-names';
import type { SingleRequest } from '@/analytics/figures';
import { changed, narrowed } from '@/app/traffic/address';
import { AddressLink, useNavigation } from '@/app/traffic/navigation';
import { statusColour } from '@/app/traffic/status-colour';
import { CLOCK, DAY, useAmount, useNames } from '@/app/traffic/use-wording';
import { Card } from '@/ui/card';
import { Table } from '@/ui/table';

const COLUMNS = 8;

interface ValueProps {
  request: SingleRequest;
  of: FilterKey;
  className?: string;
  /** In place of the value's name. */
  children?: ReactNode;
}

/** One of a request's values, as a link that filters by it. */
function Value({ request, of: key, className, children }: ValueProps) {
  const t = useTranslations('traffic.filters');
  const names = useNames();
  const { address } = useNavigation();
  const value = String(request[key]);
  const name = names.ofValue(key, value);
  return (
    <AddressLink
      to={narrowed(address, { key, value })}
      title={t('keepOnly', { key: names.ofKey(key), value: name })}
      className={clsx('-outline-offset-2 hover:underline', !value && 'text-muted', className)}
    >
      <bdi suppressHydrationWarning>{children ?? name}</bdi>
    </AddressLink>
  );
}

function RequestRow({ request }: { request: SingleRequest }) {
  const t = useTranslations('traffic.explorer');
  const [format, amount, names] = [useFormatter(), useAmount(), useNames()];
  const [isOpen, setOpen] = useState(false);
  const time = new Date(request.time);
  return (
    <>
      <tr className="text-[0.8125rem] *:truncate md:*:py-1.5 md:*:pr-0">
        <td className="font-mono text-muted md:pl-2">
          <button
            type="button"
            aria-expanded={isOpen}
            title={t('details')}
            onClick={() => setOpen(!isOpen)}
            className="flex items-center gap-1 -outline-offset-2 hover:text-ink"
          >
            <ChevronRight className={clsx('size-3.5', isOpen && 'rotate-90')} />
            {format.dateTime(time, DAY)} {format.dateTime(time, { ...CLOCK, second: '2-digit' })}
          </button>
        </td>
        <td className="font-mono">
          <Value request={request} of="status" className={statusColour(request.status)}>
            {request.status}
          </Value>
        </td>
        <td className="font-mono max-md:order-first max-md:w-full">
          <Value request={request} of="method" className="text-muted" />{' '}
          {request.host && <Value request={request} of="host" className="text-muted max-md:hidden" />}
          <Value request={request} of="path" />
        </td>
        <td className="max-lg:hidden">
          <Value request={request} of="referrer" />
        </td>
        <td className="max-lg:hidden">
          <Value request={request} of={request.bot ? 'bot' : 'browser'} />
        </td>
        <td className="font-mono">
          <Value request={request} of="country">
            {request.country || '–'}
          </Value>
        </td>
        <td className="text-right font-mono max-md:ml-auto">{amount('bytes', request.bytes)}</td>
        <td className="text-right font-mono max-md:w-14 md:pr-4!">{amount('milliseconds', request.durationMs)}</td>
      </tr>
      {isOpen && (
        <tr className="bg-canvas">
          <td colSpan={COLUMNS} className="max-md:w-full">
            <dl className="grid grid-cols-2 gap-x-6 gap-y-2 py-1 text-[0.8125rem] md:grid-cols-5">
              {FILTER_KEYS.filter((key) => request[key] !== '').map((key) => (
                <div key={key} className={clsx('wrap-anywhere', key === 'path' && 'order-first col-span-full')}>
                  <dt className="text-xs text-muted">{names.ofKey(key)}</dt>
                  <dd>
                    <Value request={request} of={key} />
                  </dd>
                </div>
              ))}
            </dl>
          </td>
        </tr>
      )}
    </>
  );
}

function SortHeading({ by, className }: { by: 'time' | 'bytes' | 'duration'; className: string }) {
  const t = useTranslations('traffic.explorer');
  const { address } = useNavigation();
  const isSorted = (address.get('sort') || 'time') === by;
  return (
    <th aria-sort={isSorted ? 'descending' : undefined} className={className}>
      <AddressLink
        to={changed(address, { sort: by === 'time' ? '' : by })}
        className={clsx('inline-flex items-center gap-1 hover:text-ink', isSorted && 'text-ink')}
      >
        {t(by)}
        {isSorted && <ArrowDown className="size-3" />}
      </AddressLink>
    </th>
  );
}

export function RequestTable({ requests }: { requests: SingleRequest[] }) {
  const t = useTranslations('traffic');
  return (
    <Card flush>
      <Table className="wraps-on-phones table-fixed">
        <thead>
          <tr className="md:*:pr-0">
            <SortHeading by="time" className="md:w-38" />
            <th className="w-13 max-md:hidden">{t('dimensions.status')}</th>
            <th className="max-md:hidden">{t('explorer.request')}</th>
            <th className="w-38 max-lg:hidden">{t('dimensions.referrer')}</th>
            <th className="w-28 max-lg:hidden">{t('explorer.client')}</th>
            <th className="w-15 max-md:hidden">{t('dimensions.country')}</th>
            <SortHeading by="bytes" className="text-right max-md:ml-auto md:w-20" />
            <SortHeading by="duration" className="w-14 text-right md:w-24 md:pr-4!" />
          </tr>
        </thead>
        <tbody>
          {requests.map((request, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: two requests can be alike in everything
            <RequestRow key={`${request.time} ${index}`} request={request} />
          ))}
        </tbody>
      </Table>
    </Card>
  );
}
