import { listRequests, requestsTable } from '@/analytics/list-requests';
import { apiRoute } from '@/app/_server/api';
import { listResponse } from '@/app/api/v1/traffic/list-route';

export const GET = apiRoute(({ request, viewer }) =>
  listResponse(request, {
    name: 'requests',
    page: (input) => listRequests(viewer, input),
    table: (input) => requestsTable(viewer, input),
  }),
);
