import { apiRoute } from '@/app/_server/api';
import { previewRetention } from '@/portal/admin/retention';

export const GET = apiRoute(async ({ request, viewer }) =>
  Response.json(await previewRetention(viewer, Object.fromEntries(new URL(request.url).searchParams))),
);
