import { apiRoute } from '@/app/_server/api';
import { publicStatus } from '@/portal/public-status';

export const GET = apiRoute(async () =>
  Response.json(await publicStatus(), { headers: { 'Cache-Control': 'public, max-age=30' } }),
);
