import { trafficDashboard } from '@/analytics/traffic-dashboard';
import { apiRoute } from '@/app/_server/api';
import { dashboardQuery } from './query';

export const GET = apiRoute(async ({ request, viewer }) =>
  Response.json(await trafficDashboard(viewer, dashboardQuery(new URL(request.url).searchParams))),
);
