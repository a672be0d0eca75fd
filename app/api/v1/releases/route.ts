import { apiRoute, readJson } from '@/app/_server/api';
import { planRelease } from '@/tracker/releases/change-releases';
import { releasePath } from '@/tracker/releases/path';
import { listReleases } from '@/tracker/releases/read-releases';

export const GET = apiRoute(async ({ viewer }) => Response.json({ items: await listReleases(viewer) }));

export const POST = apiRoute(async ({ request, viewer }) => {
  const release = await planRelease(viewer, await readJson(request));
  return Response.json(release, { status: 201, headers: { Location: `/api/v1${releasePath(release.version)}` } });
});
