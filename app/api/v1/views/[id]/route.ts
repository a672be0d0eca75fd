import { deleteView } from '@/accounts/saved-views';
import { apiRoute } from '@/app/_server/api';

export const DELETE = apiRoute(async ({ viewer, params }) => {
  await deleteView(viewer, params);
  return new Response(null, { status: 204 });
});
