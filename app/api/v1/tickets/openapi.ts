import { z } from 'zod';
import { answers, answersPage, jsonBody, queryParameters } from '@/app/api/v1/describe';
import { comment, newComment, newTicket, ticket, ticketEdit } from '@/tracker/schemas';
import { ticketQuery } from '@/tracker/ticket-query';

const parameters = [{ name: 'number', in: 'path', required: true, schema: { type: 'integer' } }];

export const paths = {
  '/api/v1/tickets': {
    get: {
      summary: 'List the tickets that the caller may see',
      parameters: queryParameters(ticketQuery),
      responses: answersPage(ticket),
    },
    post: { summary: 'File a ticket', requestBody: jsonBody(newTicket), responses: answers(201, 'The ticket', ticket) },
  },
  '/api/v1/tickets/{number}': {
    parameters,
    get: { summary: 'Read a ticket', responses: answers(200, 'The ticket', ticket) },
    patch: {
      summary: 'Edit or triage a ticket',
      requestBody: jsonBody(ticketEdit),
      responses: answers(200, 'The ticket', ticket),
    },
  },
  '/api/v1/tickets/{number}/comments': {
    parameters,
    get: {
      summary: "Read a ticket's comments",
      responses: answers(200, 'Oldest first', z.object({ items: z.array(comment) })),
    },
    post: {
      summary: 'Comment on a ticket',
      requestBody: jsonBody(newComment),
      responses: answers(201, 'The comment', comment),
    },
  },
};
