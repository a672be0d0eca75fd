import { apiRoute, readJson } from '@/app/_server/api';
import { similarTickets } from '@/tracker/search/similar-tickets';

export const POST = apiRoute(async ({ request, viewer }) =>
  Response.json({ items: await similarTickets(viewer, await readJson(request)) }),
);
