import type { BoardRecord } from '@/gallery/board-record';
import { settings } from '@/platform/settings';

export function boardJson({ owner, ...board }: BoardRecord) {
  return { ...board, owner: owner.name, url: `${settings.origin}/boards/${board.id}` };
}
