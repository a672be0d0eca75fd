import { listAllTokens, tokensQuery } from '@/accounts/api-tokens';
import { apiRoute, pageJson } from '@/app/_server/api';
import { parseQuery } from '@/platform/lists';

export const GET = apiRoute(async ({ request, viewer }) => {
  const address = new URL(request.url);
  const query = parseQuery(tokensQuery, address.searchParams);
  return pageJson(address, query, await listAllTokens(viewer, query));
});
