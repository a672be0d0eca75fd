import { apiRoute } from '@/app/_server/api';
import { METRICS_TYPE, readMetrics } from '@/portal/metrics';

export const GET = apiRoute(
  async ({ viewer }) => new Response(await readMetrics(viewer), { headers: { 'Content-Type': METRICS_TYPE } }),
);
