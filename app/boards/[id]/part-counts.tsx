import { useFormatter, useTranslations } from 'next-intl';
import { isModPart, partForType } from '@/circuit/parts/part-table';
import { Badge } from '@/ui/badge';
import { Card } from '@/ui/card';
import type { ShownBoard } from './shown-board';

export function PartCounts({ board: { parts, components, wires } }: { board: ShownBoard }) {
  const t = useTranslations('boards');
  const format = useFormatter();
  return (
    <Card title={t('parts.heading')} aside={t('counts', { components, wires })}>
      <dl className="gap-x-8 sm:columns-2">
        {Object.entries(parts).map(([id, count]) => {
          const part = partForType(id);
          return (
            <div key={id} className="flex break-inside-avoid items-baseline justify-between gap-3 py-0.5">
              <dt className="wrap-anywhere">
                {isModPart(part) ? id : part.name} {isModPart(part) && <Badge tone="amber">{t('parts.mod')}</Badge>}
              </dt>
              <dd className="font-mono text-muted">{format.number(count)}</dd>
            </div>
          );
        })}
      </dl>
    </Card>
  );
}
