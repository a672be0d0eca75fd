import { apiRoute, noContent } from '@/app/_server/api';
import { deleteVersion } from '@/gallery/delete-board';
import { getVersion } from '@/gallery/read-boards';

type Params = { id: string; number: string };

export const GET = apiRoute<Params>(async ({ viewer, params }) =>
  Response.json(await getVersion(viewer, params.id, params.number)),
);

export const DELETE = apiRoute<Params>(({ viewer, params }) =>
  deleteVersion(viewer, params.id, params.number).then(noContent),
);
