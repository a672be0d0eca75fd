import { setDefaultQuotas } from '@/accounts/storage';
import { apiRoute, readJson } from '@/app/_server/api';

export const PATCH = apiRoute(async ({ request, viewer }) =>
  Response.json(await setDefaultQuotas(viewer, await readJson(request))),
);
