import { apiRoute } from '@/app/_server/api';
import { listDataSets } from '@/gallery/data-sets/read-data-sets';

export const GET = apiRoute<{ id: string }>(async ({ viewer, params }) =>
  Response.json(await listDataSets(viewer, params.id)),
);
