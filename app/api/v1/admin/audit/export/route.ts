import { auditFilter, exportAudit } from '@/accounts/audit-log';
import { apiRoute } from '@/app/_server/api';
import { streamOf } from '@/app/_server/streams';
import { csvHeaders } from '@/platform/csv';
import { parseQuery } from '@/platform/lists';

export const GET = apiRoute(async ({ request, viewer }) => {
  const pieces = await exportAudit(viewer, parseQuery(auditFilter, new URL(request.url).searchParams));
  return new Response(streamOf(pieces), { headers: csvHeaders('audit-log.csv') });
});
