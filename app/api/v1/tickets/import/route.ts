import { requireRole } from '@/accounts/viewer';
import { apiRoute } from '@/app/_server/api';
import { readBody } from '@/platform/read-body';
import { turns } from '@/platform/turns';
import { importTickets } from '@/tracker/import/import-tickets';
import { LARGEST_IMPORT_MEGABYTES, TOO_LARGE } from '@/tracker/import/read-file';

export const POST = apiRoute(async ({ request, viewer }) => {
  // Before the body is read, so that no one else can fill the memory.
  requireRole(viewer, 'staff');
  const { searchParams } = new URL(request.url);
  const options = { ...Object.fromEntries(searchParams), map: searchParams.getAll('map') };
  const result = await turns('imports')(async () =>
    importTickets(viewer, await readBody(request, LARGEST_IMPORT_MEGABYTES * 2 ** 20, TOO_LARGE), options),
  );
  return Response.json(result);
});
