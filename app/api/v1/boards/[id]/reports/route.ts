import { apiRoute, noContent, readJson } from '@/app/_server/api';
import { dismissReports, reportBoard } from '@/gallery/reports';

type Params = { id: string };

export const POST = apiRoute<Params>(async ({ request, viewer, params }) =>
  reportBoard(viewer, params.id, await readJson(request)).then(noContent),
);

export const DELETE = apiRoute<Params>(({ viewer, params }) => dismissReports(viewer, params.id).then(noContent));
