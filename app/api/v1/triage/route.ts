import { apiRoute, pageJson } from '@/app/_server/api';
import { parseQuery } from '@/platform/lists';
import { listQueue } from '@/tracker/triage/queue';
import { queueQuery } from '@/tracker/triage/schemas';

export const GET = apiRoute(async ({ request, viewer }) => {
  const address = new URL(request.url);
  const query = parseQuery(queueQuery, address.searchParams);
  return pageJson(address, query, await listQueue(viewer, query));
});
