import { apiRoute, noContent, readJson } from '@/app/_server/api';
import { deletePerson } from '@/portal/own-data/delete-account';

export const POST = apiRoute<{ id: string }>(async ({ request, viewer, params }) => {
  await deletePerson(viewer, params.id, await readJson(request));
  return noContent();
});
