import { revokeInvitation } from '@/accounts/invitations';
import { apiRoute, noContent } from '@/app/_server/api';

export const DELETE = apiRoute<{ id: string }>(async ({ viewer, params }) => {
  await revokeInvitation(viewer, params.id);
  return noContent();
});
