import { z } from 'zod';
import { answers, jsonBody, queryParameters } from '@/app/api/v1/describe';
import { findings, searchQuery } from '@/portal/search/schemas';
import { ticket } from '@/tracker/schemas';
import { similarDraft, similarLimit } from '@/tracker/search/similar-tickets';
import { suggestionQuery, suggestions } from '@/tracker/search/suggestions';

const bestFirst = answers(200, 'Best first, closed tickets included', z.object({ items: z.array(ticket) }));

export const paths = {
  '/api/v1/search': {
    get: {
      summary: 'Search tickets, boards and instruments at once',
      parameters: queryParameters(searchQuery),
      responses: answers(200, 'The best few of each', findings),
    },
  },
  '/api/v1/search/suggestions': {
    get: {
      summary: 'Complete a ticket search that is being typed',
      parameters: queryParameters(suggestionQuery),
      responses: answers(200, 'Qualifiers or their values, and matching tickets', suggestions),
    },
  },
  '/api/v1/search/similar': {
    post: { summary: 'Find tickets like a draft', requestBody: jsonBody(similarDraft), responses: bestFirst },
  },
  '/api/v1/tickets/{number}/similar': {
    parameters: [{ name: 'number', in: 'path', required: true, schema: { type: 'integer' } }],
    get: {
      summary: 'Find earlier tickets like this one',
      parameters: queryParameters(similarLimit),
      responses: bestFirst,
    },
  },
};
