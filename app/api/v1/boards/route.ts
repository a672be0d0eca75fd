import { apiRoute, readBody } from '@/app/_server/api';
import { SAVE_LIMITS } from '@/circuit/save/limits';
import { listOwnBoards } from '@/gallery/read-boards';
import { uploadBoard } from '@/gallery/upload-board';
import { Refusal } from '@/platform/refusal';
import { boardJson } from './board-json';

const FORM_OVERHEAD_BYTES = 64 * 1024;

async function readForm(request: Request): Promise<unknown> {
  const tooLarge = `The file is too large: the limit is ${SAVE_LIMITS.bytes / 2 ** 20} MB.`;
  const body = await readBody(request, SAVE_LIMITS.bytes + FORM_OVERHEAD_BYTES, tooLarge);
  const form = await body.formData().catch(() => {
    throw new Refusal('invalid', 'The request is not a whole multipart form. Send the save in a field named "file".');
  });
  if (form.getAll('file').length > 1) throw new Refusal('invalid', 'Send one file in each request.');
  return Object.fromEntries(form);
}

export const POST = apiRoute(async ({ request, viewer }) => {
  const board = await uploadBoard(viewer, () => readForm(request));
  return Response.json(boardJson(board), { status: 201, headers: { Location: `/api/v1/boards/${board.id}` } });
});

export const GET = apiRoute(async ({ viewer }) =>
  Response.json({ items: (await listOwnBoards(viewer)).map(boardJson) }),
);
