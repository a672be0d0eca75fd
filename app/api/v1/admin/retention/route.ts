import { requireRole } from '@/accounts/viewer';
import { apiRoute, readJson } from '@/app/_server/api';
import { retention, setRetention } from '@/portal/admin/retention';

export const GET = apiRoute(async ({ viewer }) => {
  requireRole(viewer, 'admin');
  return Response.json(retention());
});

export const PUT = apiRoute(async ({ request, viewer }) =>
  Response.json(await setRetention(viewer, await readJson(request))),
);
