import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import { NEARLY_FULL } from '@/portal/admin/overview';
import { Bytes } from './bytes';

/** How much of some room is taken, in words and as a bar. */
export function Usage({ usedBytes, quotaBytes }: { usedBytes: number; quotaBytes: number }) {
  const t = useTranslations('admin.storage');
  const share = usedBytes === 0 ? 0 : Math.min(usedBytes / quotaBytes, 1);
  return (
    <div>
      <p>{t.rich('usedOf', { used: () => <Bytes bytes={usedBytes} />, all: () => <Bytes bytes={quotaBytes} /> })}</p>
      <svg aria-hidden="true" className="mt-1 h-1.5 w-full rounded-full bg-sunken">
        <rect
          width={`${share * 100}%`}
          height="100%"
          className={clsx(share > NEARLY_FULL ? 'fill-signal' : 'fill-blue')}
        />
      </svg>
    </div>
  );
}
