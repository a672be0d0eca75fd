import { apiRoute, noContent, readJson } from '@/app/_server/api';
import { bindScript, unbindScript } from '@/gallery/bindings/bind-script';

type Params = { id: string; typeId: string };

export const PUT = apiRoute<Params>(async ({ request, viewer, params }) =>
  Response.json(await bindScript(viewer, params.id, params.typeId, await readJson(request))),
);

export const DELETE = apiRoute<Params>(({ viewer, params }) =>
  unbindScript(viewer, params.id, params.typeId).then(noContent),
);
