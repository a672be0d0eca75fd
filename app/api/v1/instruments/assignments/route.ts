import { apiRoute, noContent, readJson } from '@/app/_server/api';
import { assign, listAssignments, unassign } from '@/gallery/instruments/assignments';

export const GET = apiRoute(async () => Response.json({ items: await listAssignments() }));

export const PUT = apiRoute(async ({ request, viewer }) =>
  Response.json(await assign(viewer, await readJson(request))),
);

export const DELETE = apiRoute(async ({ request, viewer }) => {
  await unassign(viewer, Object.fromEntries(new URL(request.url).searchParams));
  return noContent();
});
