import { setQuota } from '@/accounts/storage';
import { apiRoute, readJson } from '@/app/_server/api';

export const PUT = apiRoute<{ id: string }>(async ({ request, viewer, params }) =>
  Response.json(await setQuota(viewer, params.id, await readJson(request))),
);
