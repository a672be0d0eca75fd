import { apiRoute, pageJson } from '@/app/_server/api';
import { parseQuery } from '@/platform/lists';
import { inboxQuery, listInbox } from '@/tracker/notifications/inbox';

export const GET = apiRoute(async ({ request, viewer }) => {
  const address = new URL(request.url);
  const query = parseQuery(inboxQuery, address.searchParams);
  return pageJson(address, query, await listInbox(viewer, query));
});
