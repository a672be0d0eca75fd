import { requireRole } from '@/accounts/viewer';
import { apiRoute, readJson } from '@/app/_server/api';
import { editTicket } from '@/tracker/edit-ticket';
import { readTicket } from '@/tracker/read-ticket';

export const GET = apiRoute<{ number: string }>(async ({ viewer, params }) =>
  Response.json(await readTicket(viewer, params.number)),
);

export const PATCH = apiRoute<{ number: string }>(async ({ request, viewer, params }) =>
  Response.json(await editTicket(requireRole(viewer, 'tester'), params.number, await readJson(request))),
);
