import { deleteView } from '@/accounts/saved-views';
import { apiRoute, noContent } from '@/app/_server/api';

export const DELETE = apiRoute(async ({ viewer, params }) => {
  await deleteView(viewer, params);
  return noContent();
});
