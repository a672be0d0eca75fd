import { useTranslations } from 'next-intl';
import type { Frame } from '@/circuit/player/protocol';
import { Notice } from '@/ui/notice';

export function StoppedParts({ stopped }: Pick<Frame, 'stopped'>) {
  const t = useTranslations('player.notices');
  if (!stopped?.count) return null;
  return (
    <Notice kind="error" title={t('stopped', { count: stopped.count })}>
      <ul className="space-y-1 text-xs">
        {stopped.first.map(({ component, typeId, address, reason }) => (
          <li key={component}>
            <span className="font-mono">{t('stoppedPart', { typeId, address: String(address) })}</span> {reason}
          </li>
        ))}
      </ul>
    </Notice>
  );
}
