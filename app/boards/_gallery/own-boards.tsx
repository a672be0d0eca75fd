import { getTranslations } from 'next-intl/server';
import type { Member } from '@/accounts/viewer';
import { boardPath } from '@/app/boards/addresses';
import { Thumbnail, VisibilityBadge } from '@/app/boards/marks';
import { listBoards } from '@/gallery/list-boards';
import { Card } from '@/ui/card';
import { Link } from '@/ui/link';

const BOARDS_SHOWN = 5;

export async function OwnBoards({ viewer }: { viewer: Member }) {
  const t = await getTranslations('boards.own');
  const { items, total } = await listBoards(viewer, { mine: true, sort: 'updated', page: 1, limit: BOARDS_SHOWN });
  const all = total > 0 && (
    <Link href="/boards?mine=true" className="link">
      {t('all', { total })}
    </Link>
  );
  return (
    <Card title={t('heading')} aside={all} flush>
      {total === 0 && <p className="p-4 text-muted">{t('none')}</p>}
      <ul className="divide-y">
        {items.map((board) => (
          <li key={board.id}>
            <Link href={boardPath(board.id)} className="flex items-center gap-3 p-2 -outline-offset-2 hover:bg-canvas">
              <Thumbnail id={board.id} version={board.version} className="w-22 rounded" />
              <div className="min-w-0">
                <p className="mb-0.5 truncate font-medium">{board.title}</p>
                <VisibilityBadge board={board} />
              </div>
            </Link>
          </li>
        ))}
      </ul>
    </Card>
  );
}
