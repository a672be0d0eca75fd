import { apiRoute } from '@/app/_server/api';
import { parseQuery } from '@/platform/lists';
import { similarLimit, ticketsSimilarTo } from '@/tracker/search/similar-tickets';

export const GET = apiRoute<{ number: string }>(async ({ request, viewer, params }) => {
  const { limit } = parseQuery(similarLimit, new URL(request.url).searchParams);
  return Response.json({ items: await ticketsSimilarTo(viewer, params.number, limit) });
});
