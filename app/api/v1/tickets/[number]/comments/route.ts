import { requireRole } from '@/accounts/viewer';
import { apiRoute, readJson } from '@/app/_server/api';
import { addComment } from '@/tracker/add-comment';
import { readThread } from '@/tracker/read-ticket';

export const GET = apiRoute<{ number: string }>(async ({ viewer, params }) =>
  Response.json({ items: (await readThread(viewer, params.number)).comments }),
);

export const POST = apiRoute<{ number: string }>(async ({ request, viewer, params }) => {
  const comment = await addComment(requireRole(viewer, 'tester'), params.number, await readJson(request));
  return Response.json(comment, { status: 201 });
});
