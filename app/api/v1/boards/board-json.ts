import { pageJson } from '@/app/_server/api';
import { boardPath, embedPath, filePath } from '@/app/boards/addresses';
import type { BoardSummary } from '@/gallery/schemas';
import type { ListPage, Paging } from '@/platform/lists';
import { settings } from '@/platform/settings';

export function withLinks<Board extends BoardSummary>(board: Board) {
  const { origin } = settings;
  return {
    ...board,
    url: origin + boardPath(board.id),
    embedUrl: origin + embedPath(board.id),
    fileUrl: origin + filePath(board.id, 'file'),
    pictureUrl: origin + filePath(board.id, 'picture'),
  };
}

export function boardsJson(address: URL, query: Paging, { items, total }: ListPage<BoardSummary>) {
  return pageJson(address, query, { items: items.map(withLinks), total });
}
