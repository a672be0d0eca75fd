import { invite, listInvitations } from '@/accounts/invitations';
import { apiRoute, readJson } from '@/app/_server/api';

export const GET = apiRoute(async ({ viewer }) => Response.json({ items: await listInvitations(viewer) }));

export const POST = apiRoute(async ({ request, viewer }) =>
  Response.json(await invite(viewer, await readJson(request)), { status: 201 }),
);
