import { addPerson, listPeople, peopleQuery } from '@/accounts/people';
import { apiRoute, pageJson, readJson } from '@/app/_server/api';
import { parseQuery } from '@/platform/lists';

export const GET = apiRoute(async ({ request, viewer }) => {
  const address = new URL(request.url);
  const query = parseQuery(peopleQuery, address.searchParams);
  return pageJson(address, query, await listPeople(viewer, query));
});

export const POST = apiRoute(async ({ request, viewer }) =>
  Response.json(await addPerson(viewer, await readJson(request)), { status: 201 }),
);
