import { apiRoute, noContent } from '@/app/_server/api';
import { testWebhook } from '@/portal/webhooks';

export const POST = apiRoute<{ id: string }>(({ viewer, params }) => testWebhook(viewer, params.id).then(noContent));
