import { apiRoute, noContent } from '@/app/_server/api';
import { removeWebhook } from '@/portal/webhooks';

export const DELETE = apiRoute<{ id: string }>(({ viewer, params }) =>
  removeWebhook(viewer, params.id).then(noContent),
);
