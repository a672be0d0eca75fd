import { requireRole } from '@/accounts/viewer';
import { apiRoute } from '@/app/_server/api';
import { eventTimeline } from '@/portal/event-timeline';
import { rangeOf } from '@/portal/events';

export const GET = apiRoute(async ({ request, viewer }) =>
  Response.json(await eventTimeline(requireRole(viewer, 'staff'), rangeOf(new URL(request.url).searchParams))),
);
