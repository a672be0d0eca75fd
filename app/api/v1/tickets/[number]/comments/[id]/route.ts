import { requireRole } from '@/accounts/viewer';
import { apiRoute, noContent, readJson } from '@/app/_server/api';
import { type CommentAddress, deleteComment, editComment } from '@/tracker/edit-comment';

type Params = Record<keyof CommentAddress, string>;

export const PATCH = apiRoute<Params>(async ({ request, viewer, params }) =>
  Response.json(await editComment(requireRole(viewer, 'tester'), params, await readJson(request))),
);

export const DELETE = apiRoute<Params>(async ({ viewer, params }) => {
  await deleteComment(viewer, params);
  return noContent();
});
