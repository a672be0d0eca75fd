import { filePath } from '@/app/boards/addresses';
import type { Paging } from '@/gallery/board-query';
import type { BoardSummary } from '@/gallery/schemas';
import { settings } from '@/platform/settings';

export function withLinks<Board extends BoardSummary>(board: Board) {
  const { origin } = settings;
  return {
    ...board,
    url: `${origin}/boards/${board.id}`,
    embedUrl: `${origin}/boards/${board.id}/embed`,
    fileUrl: origin + filePath(board.id, 'file'),
    pictureUrl: origin + filePath(board.id, 'picture'),
  };
}

export function pageJson(address: URL, { page, limit }: Paging, found: { items: BoardSummary[]; total: number }) {
  const following = new URLSearchParams(address.search);
  following.set('page', String(page + 1));
  const next = page * limit < found.total ? `${address.pathname}?${following}` : null;
  return Response.json({ items: found.items.map(withLinks), total: found.total, next });
}

export const noContent = () => new Response(null, { status: 204 });
