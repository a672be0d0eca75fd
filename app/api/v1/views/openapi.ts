import { z } from 'zod';
import { newView, savedView, viewsQuery } from '@/accounts/saved-views';
import { answers, answersNothing, jsonBody, queryParameters } from '@/app/api/v1/describe';

export const paths = {
  '/api/v1/views': {
    get: {
      summary: "List the caller's saved views",
      parameters: queryParameters(viewsQuery),
      responses: answers(200, 'By name', z.object({ items: z.array(savedView) })),
    },
    post: {
      summary: 'Save a view, in place of one of the same list and name',
      requestBody: jsonBody(newView),
      responses: answers(201, 'The view', savedView),
    },
  },
  '/api/v1/views/{id}': {
    parameters: [{ name: 'id', in: 'path', required: true, schema: { type: 'integer' } }],
    delete: {
      summary: 'Delete a saved view',
      responses: answersNothing,
    },
  },
};
