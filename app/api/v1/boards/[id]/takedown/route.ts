import { apiRoute, readJson } from '@/app/_server/api';
import { withLinks } from '@/app/api/v1/boards/board-json';
import { restoreBoard, takeDownBoard } from '@/gallery/take-down';

type Params = { id: string };

export const PUT = apiRoute<Params>(async ({ request, viewer, params }) =>
  Response.json(withLinks(await takeDownBoard(viewer, params.id, await readJson(request)))),
);

export const DELETE = apiRoute<Params>(async ({ viewer, params }) =>
  Response.json(withLinks(await restoreBoard(viewer, params.id))),
);
