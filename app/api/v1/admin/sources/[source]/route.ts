import { apiRoute } from '@/app/_server/api';
import { forgetLog } from '@/portal/admin/logs';

export const DELETE = apiRoute<{ source: string }>(async ({ viewer, params }) =>
  Response.json(await forgetLog(viewer, params.source)),
);
