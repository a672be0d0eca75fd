import { breakdownTable, listBreakdown } from '@/analytics/list-breakdown';
import { apiRoute } from '@/app/_server/api';
import { listResponse } from '@/app/api/v1/traffic/list-route';

export const GET = apiRoute<{ name: string }>(({ request, viewer, params: { name } }) =>
  listResponse(request, {
    name,
    page: (input) => listBreakdown(viewer, name, input),
    table: (input) => breakdownTable(viewer, name, input),
  }),
);
