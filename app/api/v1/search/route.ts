import { apiRoute } from '@/app/_server/api';
import { find } from '@/app/search/find';

export const GET = apiRoute(async ({ request, viewer }) =>
  Response.json(await find(viewer, new URL(request.url).searchParams)),
);
