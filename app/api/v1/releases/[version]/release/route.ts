import { apiRoute, readJson } from '@/app/_server/api';
import { releaseVersion } from '@/tracker/releases/change-releases';

export const POST = apiRoute<{ version: string }>(async ({ request, viewer, params }) =>
  Response.json(await releaseVersion(viewer, params.version, await readJson(request))),
);
