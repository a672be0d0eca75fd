import { apiRoute } from '@/app/_server/api';
import { parseQuery } from '@/platform/lists';
import { suggest, suggestionQuery } from '@/tracker/search/suggestions';

export const GET = apiRoute(async ({ request, viewer }) => {
  const { q } = parseQuery(suggestionQuery, new URL(request.url).searchParams);
  return Response.json(await suggest(viewer, q));
});
