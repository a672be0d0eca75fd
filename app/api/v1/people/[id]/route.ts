import { standingOf } from '@/accounts/bans';
import { personOfId, roleChange, setRole } from '@/accounts/people';
import { apiRoute, readJson } from '@/app/_server/api';
import { parseInput } from '@/platform/parse-input';

export const GET = apiRoute<{ id: string }>(async ({ viewer, params }) =>
  Response.json(await standingOf(viewer, params.id)),
);

export const PATCH = apiRoute<{ id: string }>(async ({ request, viewer, params }) => {
  const { email } = await personOfId(viewer, params.id);
  return Response.json(await setRole(viewer, { email, ...parseInput(roleChange, await readJson(request)) }));
});
