import { apiRoute, noContent, readJson } from '@/app/_server/api';
import { deleteAttachment, editAttachment } from '@/tracker/attachments/change';
import { readAttachment } from '@/tracker/attachments/read';

type Params = { id: string };

export const GET = apiRoute<Params>(async ({ viewer, params }) =>
  Response.json(await readAttachment(viewer, params.id)),
);

export const PATCH = apiRoute<Params>(async ({ request, viewer, params }) =>
  Response.json(await editAttachment(viewer, params.id, await readJson(request))),
);

export const DELETE = apiRoute<Params>(async ({ viewer, params }) => {
  await deleteAttachment(viewer, params.id);
  return noContent();
});
