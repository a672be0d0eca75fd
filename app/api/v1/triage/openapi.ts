import { answers, answersPage, queryParameters } from '@/app/api/v1/describe';
import { preview, queueQuery, rankedTicket } from '@/tracker/triage/schemas';

export const paths = {
  '/api/v1/triage': {
    get: {
      summary: 'Staff: list the tickets that need attention, the most pressing first',
      parameters: queryParameters(queueQuery),
      responses: answersPage(rankedTicket),
    },
  },
  '/api/v1/triage/{number}': {
    parameters: [{ name: 'number', in: 'path', required: true, schema: { type: 'integer' } }],
    get: {
      summary: 'Staff: read a ticket with its latest comments, files, crashes and likely duplicates',
      responses: answers(200, 'What it takes to judge it', preview),
    },
  },
};
