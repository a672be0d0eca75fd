import { apiRoute } from '@/app/_server/api';
import { listLogs } from '@/portal/admin/logs';

export const GET = apiRoute(async ({ viewer }) => Response.json({ items: await listLogs(viewer) }));
