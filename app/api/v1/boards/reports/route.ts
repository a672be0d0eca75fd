import { apiRoute } from '@/app/_server/api';
import { pageJson } from '@/app/api/v1/boards/board-json';
import { parseQuery, queueQuery } from '@/gallery/board-query';
import { listQueue } from '@/gallery/reports';

export const GET = apiRoute(async ({ request, viewer }) => {
  const address = new URL(request.url);
  const query = parseQuery(queueQuery, address.searchParams);
  return pageJson(address, query, await listQueue(viewer, query));
});
