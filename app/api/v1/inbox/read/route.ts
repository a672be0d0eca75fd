import { apiRoute, noContent, readJson } from '@/app/_server/api';
import { markRead } from '@/tracker/notifications/inbox';

export const POST = apiRoute(async ({ request, viewer }) => {
  await markRead(viewer, await readJson(request));
  return noContent();
});
