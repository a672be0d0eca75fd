import { apiRoute, noContent, readJson } from '@/app/_server/api';
import { withLinks } from '@/app/api/v1/boards/board-json';
import { deleteBoard } from '@/gallery/delete-board';
import { editBoard } from '@/gallery/edit-board';
import { getBoard, getVersion } from '@/gallery/read-boards';

type Params = { id: string };

export const GET = apiRoute<Params>(async ({ viewer, params }) => {
  const board = await getBoard(viewer, params.id);
  const { parts } = await getVersion(viewer, params.id, board.version);
  return Response.json({ ...withLinks(board), parts });
});

export const PATCH = apiRoute<Params>(async ({ request, viewer, params }) =>
  Response.json(withLinks(await editBoard(viewer, params.id, await readJson(request)))),
);

export const DELETE = apiRoute<Params>(({ viewer, params }) => deleteBoard(viewer, params.id).then(noContent));
