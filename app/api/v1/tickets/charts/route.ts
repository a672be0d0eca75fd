import { apiRoute } from '@/app/_server/api';
import { parseQuery } from '@/platform/lists';
import { chartQuery } from '@/tracker/charts/schemas';
import { readCharts } from '@/tracker/charts/ticket-charts';

export const GET = apiRoute(async ({ request, viewer }) =>
  Response.json(await readCharts(viewer, parseQuery(chartQuery, new URL(request.url).searchParams))),
);
