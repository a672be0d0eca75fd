import { apiRoute, noContent, readJson } from '@/app/_server/api';
import { deleteUpload, editUpload } from '@/gallery/instruments/change-upload';
import { getUpload } from '@/gallery/instruments/read-uploads';

type Params = { id: string };

export const GET = apiRoute<Params>(async ({ viewer, params }) => Response.json(await getUpload(viewer, params.id)));

export const PATCH = apiRoute<Params>(async ({ request, viewer, params }) =>
  Response.json(await editUpload(viewer, params.id, await readJson(request))),
);

export const DELETE = apiRoute<Params>(async ({ viewer, params }) => {
  await deleteUpload(viewer, params.id);
  return noContent();
});
