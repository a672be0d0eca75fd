import { apiRoute, readJson } from '@/app/_server/api';
import { addWebhook, listWebhooks } from '@/portal/webhooks';

export const GET = apiRoute(async ({ viewer }) => Response.json({ items: await listWebhooks(viewer) }));

export const POST = apiRoute(async ({ request, viewer }) =>
  Response.json(await addWebhook(viewer, await readJson(request)), { status: 201 }),
);
