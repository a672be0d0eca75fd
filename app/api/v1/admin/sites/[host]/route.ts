import { apiRoute, noContent } from '@/app/_server/api';
import { removeSite } from '@/portal/admin/sites';

export const DELETE = apiRoute<{ host: string }>(async ({ viewer, params }) => {
  await removeSite(viewer, params.host);
  return noContent();
});
