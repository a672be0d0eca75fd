import { auditQuery, listAudit } from '@/accounts/audit-log';
import { apiRoute, pageJson } from '@/app/_server/api';
import { parseQuery } from '@/platform/lists';

export const GET = apiRoute(async ({ request, viewer }) => {
  const address = new URL(request.url);
  const query = parseQuery(auditQuery, address.searchParams);
  return pageJson(address, query, await listAudit(viewer, query));
});
