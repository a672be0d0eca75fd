import { setSiteAccess, siteAccess } from '@/accounts/site-access';
import { apiRoute, readJson } from '@/app/_server/api';

export const GET = apiRoute(async () => Response.json(siteAccess()));

export const PATCH = apiRoute(async ({ request, viewer }) =>
  Response.json(await setSiteAccess(viewer, await readJson(request))),
);
