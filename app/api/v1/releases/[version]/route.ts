import { apiRoute, noContent, readJson } from '@/app/_server/api';
import { dropPlan, editRelease } from '@/tracker/releases/change-releases';
import { readRelease } from '@/tracker/releases/read-releases';

type Params = { version: string };

export const GET = apiRoute<Params>(async ({ viewer, params }) =>
  Response.json(await readRelease(viewer, params.version)),
);

export const PATCH = apiRoute<Params>(async ({ request, viewer, params }) =>
  Response.json(await editRelease(viewer, params.version, await readJson(request))),
);

export const DELETE = apiRoute<Params>(async ({ viewer, params }) => {
  await dropPlan(viewer, params.version);
  return noContent();
});
