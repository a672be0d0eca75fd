import { requireRole } from '@/accounts/viewer';
import { apiRoute, readJson } from '@/app/_server/api';
import { meToo } from '@/tracker/votes';

export const POST = apiRoute<{ number: string }>(async ({ request, viewer, params }) =>
  Response.json(await meToo(requireRole(viewer, 'tester'), params.number, await readJson(request))),
);
