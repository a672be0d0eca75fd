import { apiRoute, readJson } from '@/app/_server/api';
import { addSite, listSites } from '@/portal/admin/sites';

export const GET = apiRoute(async ({ viewer }) => Response.json(await listSites(viewer)));

export const POST = apiRoute(async ({ request, viewer }) =>
  Response.json(await addSite(viewer, await readJson(request)), { status: 201 }),
);
