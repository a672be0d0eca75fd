import { apiRoute, limitKeyOf } from '@/app/_server/api';
import { streamOf } from '@/app/_server/streams';
import { csvHeaders } from '@/platform/csv';
import { rateLimit } from '@/platform/rate-limit';
import { exportCsv } from '@/tracker/export/export-csv';
import { exportJson } from '@/tracker/export/export-json';
import { mayTriage } from '@/tracker/permissions';
import { parseTicketQuery } from '@/tracker/ticket-query';

const exporting = rateLimit('exports', 120, 10);

const JSON_HEADERS = {
  'Content-Type': 'application/json',
  'Content-Disposition': 'attachment; filename="tickets.json"',
};

export const GET = apiRoute(async ({ request, viewer }) => {
  if (!mayTriage(viewer)) exporting.take(limitKeyOf(request, viewer));
  const { searchParams } = new URL(request.url);
  if (searchParams.get('format') === 'json')
    return new Response(streamOf(exportJson(viewer)), { headers: JSON_HEADERS });
  const csv = await exportCsv(viewer, parseTicketQuery(searchParams));
  return new Response(streamOf(csv), { headers: csvHeaders('tickets.csv') });
});
