import { requireRole } from '@/accounts/viewer';
import { apiRoute, readJson } from '@/app/_server/api';
import { addEvent, listEvents, rangeOf } from '@/portal/events';

export const GET = apiRoute(async ({ request, viewer }) =>
  Response.json({ items: await listEvents(requireRole(viewer, 'staff'), rangeOf(new URL(request.url).searchParams)) }),
);

export const POST = apiRoute(async ({ request, viewer }) => {
  const { event, isNew } = await addEvent(requireRole(viewer, 'staff'), await readJson(request));
  return Response.json(event, { status: isNew ? 201 : 200 });
});
