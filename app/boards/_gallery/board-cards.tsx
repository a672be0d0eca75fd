import { Volume2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { boardPath } from '@/app/boards/addresses';
import { TestedBadge, Thumbnail, VisibilityBadge } from '@/app/boards/marks';
import type { BoardSummary } from '@/gallery/schemas';
import { Badge } from '@/ui/badge';
import { Link } from '@/ui/link';
import { Time } from '@/ui/time';

export const CARD_GRID = 'grid gap-4 min-[30rem]:grid-cols-2 md:grid-cols-3';

interface CardProps extends Pick<BoardSummary, 'id' | 'title' | 'components' | 'wires' | 'hasSound'> {
  version?: number;
  passesTests?: boolean;
  badge?: ReactNode;
  children: ReactNode;
}

export function BoardCard({
  id,
  title,
  version,
  components,
  wires,
  hasSound,
  passesTests,
  badge,
  children,
}: CardProps) {
  const t = useTranslations('boards');
  return (
    <li className="flex min-w-0">
      <Link
        href={boardPath(id)}
        className="flex min-w-0 grow flex-col overflow-hidden rounded-lg border bg-surface transition hover:border-edge hover:shadow-md"
      >
        <Thumbnail id={id} version={version} className="w-full" />
        <div className="flex grow flex-col gap-1 p-3">
          <div className="flex items-start gap-1.5">
            <h3 className="line-clamp-2 grow font-semibold wrap-anywhere">{title}</h3>
            {hasSound && (
              <Badge tone="blue">
                <Volume2 />
                {t('hasSound')}
              </Badge>
            )}
            {passesTests && <TestedBadge />}
            {badge}
          </div>
          <div className="grow text-muted">{children}</div>
          <p className="mt-1 font-mono text-xs text-muted">{t('counts', { components, wires })}</p>
        </div>
      </Link>
    </li>
  );
}

/** To go under a second-level heading. */
export function BoardCards({ boards, showsVisibility }: { boards: BoardSummary[]; showsVisibility?: boolean }) {
  return (
    <ul className={CARD_GRID}>
      {boards.map((board) => (
        <BoardCard key={board.id} {...board} badge={showsVisibility && <VisibilityBadge board={board} />}>
          <p className="flex justify-between gap-2">
            <span className="truncate">{board.owner}</span>
            <Time at={board.updatedAt} />
          </p>
          <p className="mt-0.5 truncate text-xs">{board.tags.map((name) => `#${name}`).join(' ')}</p>
        </BoardCard>
      ))}
    </ul>
  );
}
