import { revokeInvitation } from '@/accounts/invitations';
import { apiRoute } from '@/app/_server/api';

export const DELETE = apiRoute<{ id: string }>(async ({ viewer, params }) => {
  await revokeInvitation(viewer, params.id);
  return new Response(null, { status: 204 });
});
