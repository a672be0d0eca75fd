import { apiRoute, noContent, readJson } from '@/app/_server/api';
import { publishScript, withdrawScript } from '@/gallery/bindings/publish-script';

type Params = { typeId: string };

export const PUT = apiRoute<Params>(async ({ request, viewer, params }) =>
  Response.json(await publishScript(viewer, params.typeId, await readJson(request))),
);

export const DELETE = apiRoute<Params>(({ viewer, params }) => withdrawScript(viewer, params.typeId).then(noContent));
