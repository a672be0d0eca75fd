import { getTranslations } from 'next-intl/server';
import { BoardLinkRow } from '@/app/boards/board-link-row';
import { listBoards } from '@/gallery/list-boards';
import { LinkList } from '@/ui/link-list';
import { Time } from '@/ui/time';

const SHOWN = 4;

export async function NewBoards() {
  const t = await getTranslations('home');
  const { items, total } = await listBoards(null, { sort: 'newest', page: 1, limit: SHOWN });
  const more = total > 0 && { href: '/boards', label: t('seeAll', { total }) };
  return (
    <LinkList title={t('newBoards')} more={more} empty={t('noBoards')}>
      {items.map((board) => (
        <BoardLinkRow
          key={board.id}
          board={board}
          detail={board.owner}
          after={
            <span className="text-xs text-muted">
              <Time at={board.createdAt} />
            </span>
          }
        />
      ))}
    </LinkList>
  );
}
