import { apiRoute, readJson } from '@/app/_server/api';
import { crashesOfDraft } from '@/tracker/crashes/groups';

export const POST = apiRoute(async ({ request, viewer }) =>
  Response.json({ items: await crashesOfDraft(viewer, await readJson(request)) }),
);
