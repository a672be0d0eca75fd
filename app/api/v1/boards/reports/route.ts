import { apiRoute } from '@/app/_server/api';
import { boardsJson } from '@/app/api/v1/boards/board-json';
import { queueQuery } from '@/gallery/board-query';
import { listQueue } from '@/gallery/reports';
import { parseQuery } from '@/platform/lists';

export const GET = apiRoute(async ({ request, viewer }) => {
  const address = new URL(request.url);
  const query = parseQuery(queueQuery, address.searchParams);
  return boardsJson(address, query, await listQueue(viewer, query));
});
