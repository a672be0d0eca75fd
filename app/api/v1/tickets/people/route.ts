import { apiRoute } from '@/app/_server/api';
import { suggestPeople } from '@/tracker/people';

export const GET = apiRoute(async ({ request, viewer }) =>
  Response.json({ items: suggestPeople(viewer, new URL(request.url).searchParams.get('q') ?? '') }),
);
