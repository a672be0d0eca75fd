import { requireRole } from '@/accounts/viewer';
import { apiRoute } from '@/app/_server/api';
import { withUpload } from '@/gallery/read-upload';
import { parseInput } from '@/platform/parse-input';
import { attachFiles } from '@/portal/attach-files';
import { attachmentsOf } from '@/tracker/attachments/read';
import { readTicket } from '@/tracker/read-ticket';
import { filesForm } from './with-uploads';

export const GET = apiRoute(async ({ request, viewer }) => {
  const { number } = await readTicket(viewer, new URL(request.url).searchParams.get('ticket') ?? '');
  return Response.json({ items: await attachmentsOf(viewer, number) });
});

export const POST = apiRoute(async ({ request, viewer }) => {
  const member = requireRole(viewer, 'tester');
  const items = await withUpload(request, member, async (readFields) => {
    const { file } = parseInput(filesForm, await readFields());
    return attachFiles(member, file);
  });
  return Response.json({ items }, { status: 201 });
});
