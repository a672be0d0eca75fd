import { revokeToken } from '@/accounts/api-tokens';
import { requireRole } from '@/accounts/viewer';
import { apiRoute, noContent } from '@/app/_server/api';
import { Refusal } from '@/platform/refusal';

export const DELETE = apiRoute<{ id: string }>(async ({ viewer, params }) => {
  if (!(await revokeToken(requireRole(viewer, 'admin'), params)))
    throw new Refusal('notFound', 'There is no such token.');
  return noContent();
});
