import { useTranslations } from 'next-intl';
import type { ShownBoard } from '@/app/boards/[id]/shown-board';
import { isModPart, partForType } from '@/circuit/parts/part-table';
import { Card } from '@/ui/card';
import { Link } from '@/ui/link';
import { partScriptPath } from './addresses';
import { OriginBadge } from './origin-badge';

/** On a board's page: what each of its mod parts runs. */
export function ModParts({ board: { id, parts, scripts, stored } }: { board: ShownBoard }) {
  const t = useTranslations('scripts.onBoard');
  const origins = new Map(scripts.map(({ typeId, origin }) => [typeId, origin]));
  const placed = Object.keys(parts).filter((typeId) => isModPart(partForType(typeId)));
  const bound = scripts.filter(({ origin }) => origin === 'board').map(({ typeId }) => typeId);
  const typeIds = [...new Set([...placed, ...bound])];
  if (typeIds.length === 0) return null;
  const isOwner = stored?.may.publish;
  return (
    <Card title={t('heading')}>
      <ul className="flex flex-col gap-2">
        {typeIds.map((typeId) => (
          <li key={typeId} className="flex flex-wrap items-center gap-x-3 gap-y-1">
            <span className="font-mono wrap-anywhere">{typeId}</span>
            <OriginBadge origin={origins.get(typeId)} />
            {(isOwner || origins.has(typeId)) && (
              <Link href={partScriptPath(typeId, id)} className="link ml-auto">
                {t(isOwner ? (origins.has(typeId) ? 'edit' : 'write') : 'read')}
              </Link>
            )}
          </li>
        ))}
      </ul>
    </Card>
  );
}
