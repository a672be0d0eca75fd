import { apiRoute, readJson } from '@/app/_server/api';
import { banAuthor, pardonAuthor } from '@/tracker/ban-author';

export const PUT = apiRoute<{ id: string }>(async ({ request, viewer, params }) =>
  Response.json(await banAuthor(viewer, params.id, await readJson(request))),
);

export const DELETE = apiRoute<{ id: string }>(async ({ viewer, params }) =>
  Response.json(await pardonAuthor(viewer, params.id)),
);
