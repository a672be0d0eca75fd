import { listViews, saveView, viewsQuery } from '@/accounts/saved-views';
import { requireRole } from '@/accounts/viewer';
import { apiRoute, readJson } from '@/app/_server/api';
import { parseQuery } from '@/platform/lists';

export const GET = apiRoute(async ({ request, viewer }) =>
  Response.json({ items: await listViews(viewer, parseQuery(viewsQuery, new URL(request.url).searchParams)) }),
);

export const POST = apiRoute(async ({ request, viewer }) =>
  Response.json(await saveView(requireRole(viewer, 'tester'), await readJson(request)), { status: 201 }),
);
