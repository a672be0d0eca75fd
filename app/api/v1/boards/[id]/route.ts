import { apiRoute, readJson } from '@/app/_server/api';
import { boardJson } from '@/app/api/v1/boards/board-json';
import { deleteBoard } from '@/gallery/delete-board';
import { getBoard } from '@/gallery/read-boards';
import { renameBoard } from '@/gallery/rename-board';

type Params = { id: string };

export const GET = apiRoute<Params>(async ({ params }) => Response.json(boardJson(await getBoard(params.id))));

export const PATCH = apiRoute<Params>(async ({ request, viewer, params }) =>
  Response.json(boardJson(await renameBoard(viewer, params.id, await readJson(request)))),
);

export const DELETE = apiRoute<Params>(async ({ viewer, params }) => {
  await deleteBoard(viewer, params.id);
  return new Response(null, { status: 204 });
});
