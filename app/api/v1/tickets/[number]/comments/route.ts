import { requireRole } from '@/accounts/viewer';
import { apiRoute } from '@/app/_server/api';
import { withUploads } from '@/app/api/v1/attachments/with-uploads';
import { addComment } from '@/tracker/add-comment';
import { readThread } from '@/tracker/read-ticket';

export const GET = apiRoute<{ number: string }>(async ({ viewer, params }) =>
  Response.json({ items: (await readThread(viewer, params.number)).comments }),
);

export const POST = apiRoute<{ number: string }>(async ({ request, viewer, params }) => {
  const comment = await withUploads(request, requireRole(viewer, 'tester'), (input) =>
    addComment(viewer, params.number, input),
  );
  return Response.json(comment, { status: 201 });
});
