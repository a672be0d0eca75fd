import { apiRoute } from '@/app/_server/api';
import { crashesOfTicket, listCrashGroups } from '@/tracker/crashes/groups';
import { readTicket } from '@/tracker/read-ticket';

export const GET = apiRoute(async ({ request, viewer }) => {
  const ticket = new URL(request.url).searchParams.get('ticket');
  if (ticket === null) return Response.json({ items: await listCrashGroups(viewer) });
  return Response.json({ items: await crashesOfTicket(viewer, (await readTicket(viewer, ticket)).number) });
});
