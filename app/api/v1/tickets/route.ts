import { requireRole } from '@/accounts/viewer';
import { apiRoute, readJson } from '@/app/_server/api';
import { fileTicket } from '@/tracker/file-ticket';
import { listTickets } from '@/tracker/list-tickets';
import { parseTicketQuery } from '@/tracker/ticket-query';

export const GET = apiRoute(async ({ request, viewer }) => {
  const { pathname, searchParams } = new URL(request.url);
  const query = parseTicketQuery(searchParams);
  const { items, total } = await listTickets(viewer, query);
  searchParams.set('page', String(query.page + 1));
  return Response.json({ items, total, next: query.page * query.limit < total ? `${pathname}?${searchParams}` : null });
});

export const POST = apiRoute(async ({ request, viewer }) => {
  const ticket = await fileTicket(requireRole(viewer, 'tester'), await readJson(request));
  return Response.json(ticket, { status: 201, headers: { Location: `/api/v1/tickets/${ticket.number}` } });
});
