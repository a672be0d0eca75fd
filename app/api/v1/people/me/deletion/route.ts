import { apiRoute, noContent, readJson } from '@/app/_server/api';
import { deleteOwnAccount } from '@/portal/own-data/delete-account';

export const POST = apiRoute(async ({ request, viewer }) => {
  await deleteOwnAccount(viewer, request.headers, await readJson(request));
  return noContent();
});
