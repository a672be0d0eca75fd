import { requireRole } from '@/accounts/viewer';
import { apiRoute, pageJson, readJson } from '@/app/_server/api';
import { withUploads } from '@/app/api/v1/attachments/with-uploads';
import { editTickets } from '@/tracker/edit-ticket';
import { fileTicket } from '@/tracker/file-ticket';
import { listTickets } from '@/tracker/list-tickets';
import { parseTicketQuery } from '@/tracker/ticket-query';

export const GET = apiRoute(async ({ request, viewer }) => {
  const address = new URL(request.url);
  const query = parseTicketQuery(address.searchParams);
  return pageJson(address, query, await listTickets(viewer, query));
});

export const POST = apiRoute(async ({ request, viewer }) => {
  const ticket = await withUploads(request, requireRole(viewer, 'tester'), (input) => fileTicket(viewer, input));
  return Response.json(ticket, { status: 201, headers: { Location: `/api/v1/tickets/${ticket.number}` } });
});

export const PATCH = apiRoute(async ({ request, viewer }) =>
  Response.json({ items: await editTickets(requireRole(viewer, 'staff'), await readJson(request)) }),
);
