import { apiRoute, noContent } from '@/app/_server/api';
import { readDataSet } from '@/gallery/data-sets/read-data-sets';
import { MOST_MEGABYTES } from '@/gallery/data-sets/schemas';
import { deleteDataSet, storeDataSet } from '@/gallery/data-sets/write-data-set';
import { csvHeaders } from '@/platform/csv';
import { readBody } from '@/platform/read-body';

type Params = { id: string; name: string };

export const GET = apiRoute<Params>(
  async ({ viewer, params }) =>
    new Response(await readDataSet(viewer, params.id, params.name), { headers: csvHeaders('data-set.csv') }),
);

export const PUT = apiRoute<Params>(async ({ request, viewer, params }) => {
  const readFile = () =>
    readBody(request, MOST_MEGABYTES.set * 2 ** 20, `A stored data set has up to ${MOST_MEGABYTES.set} MB.`);
  return Response.json(await storeDataSet(viewer, params.id, params.name, readFile));
});

export const DELETE = apiRoute<Params>(({ viewer, params }) =>
  deleteDataSet(viewer, params.id, params.name).then(noContent),
);
