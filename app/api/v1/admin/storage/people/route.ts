import { apiRoute, pageJson } from '@/app/_server/api';
import { parseQuery } from '@/platform/lists';
import { storageByPerson, storageQuery } from '@/portal/admin/stores';

export const GET = apiRoute(async ({ request, viewer }) => {
  const address = new URL(request.url);
  const query = parseQuery(storageQuery, address.searchParams);
  return pageJson(address, query, await storageByPerson(viewer, query));
});
