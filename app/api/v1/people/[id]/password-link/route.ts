import { makePasswordLink } from '@/accounts/passwords';
import { personOfId } from '@/accounts/people';
import { apiRoute } from '@/app/_server/api';

export const POST = apiRoute<{ id: string }>(async ({ viewer, params }) => {
  const { email } = await personOfId(viewer, params.id);
  return Response.json({ link: await makePasswordLink(viewer, email) }, { status: 201 });
});
