import { z } from 'zod';
import { answers, answersNothing, jsonBody } from '@/app/api/v1/describe';
import { addedWebhook, newWebhook, webhook } from '@/portal/webhooks';

const parameters = [{ name: 'id', in: 'path', required: true, schema: { type: 'integer' } }];

export const paths = {
  '/api/v1/webhooks': {
    get: { summary: 'List webhooks (admin)', responses: answers(200, 'All', z.object({ items: z.array(webhook) })) },
    post: {
      summary: 'Add a webhook (admin)',
      requestBody: jsonBody(newWebhook),
      responses: answers(201, 'Its id and secret', addedWebhook),
    },
  },
  '/api/v1/webhooks/{id}': { parameters, delete: { summary: 'Remove a webhook (admin)', responses: answersNothing } },
  '/api/v1/webhooks/{id}/test': {
    parameters,
    post: { summary: 'Send a test message now (admin)', responses: answersNothing },
  },
};
