import { apiRoute } from '@/app/_server/api';
import { boardQuery } from '@/gallery/board-query';
import { listBoards } from '@/gallery/list-boards';
import { withUpload } from '@/gallery/read-upload';
import { uploadBoard } from '@/gallery/upload-board';
import { parseQuery } from '@/platform/lists';
import { boardsJson, withLinks } from './board-json';

export const GET = apiRoute(async ({ request, viewer }) => {
  const address = new URL(request.url);
  const query = parseQuery(boardQuery, address.searchParams);
  return boardsJson(address, query, await listBoards(viewer, query));
});

export const POST = apiRoute(async ({ request, viewer }) => {
  const board = await withUpload(request, viewer, (readFields) => uploadBoard(viewer, readFields));
  return Response.json(withLinks(board), { status: 201, headers: { Location: `/api/v1/boards/${board.id}` } });
});
