import { z } from 'zod';
import { answers, answersNothing, answersPage, jsonBody, queryParameters } from '@/app/api/v1/describe';
import { liveQuery } from '@/tracker/pulses';
import {
  bulkEdit,
  change,
  comment,
  commentEdit,
  interest,
  newComment,
  newTicket,
  person,
  reference,
  sameHere,
  ticket,
  ticketEdit,
} from '@/tracker/schemas';
import { ticketQuery } from '@/tracker/ticket-query';

const parameters = [{ name: 'number', in: 'path', required: true, schema: { type: 'integer' } }];

const interestAnswer = answers(200, "The ticket's votes, and the caller's part", interest);

export const paths = {
  '/api/v1/tickets': {
    get: {
      summary: 'List the tickets that the caller may see',
      parameters: queryParameters(ticketQuery),
      responses: answersPage(ticket),
    },
    post: { summary: 'File a ticket', requestBody: jsonBody(newTicket), responses: answers(201, 'The ticket', ticket) },
    patch: {
      summary: 'Make one edit to many tickets, all or nothing (staff)',
      requestBody: jsonBody(bulkEdit),
      responses: answers(200, 'The tickets', z.object({ items: z.array(ticket) })),
    },
  },
  '/api/v1/tickets/{number}': {
    parameters,
    get: { summary: 'Read a ticket', responses: answers(200, 'The ticket', ticket) },
    patch: {
      summary: 'Edit, triage, merge or moderate a ticket',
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
  '/api/v1/tickets/{number}/comments/{id}': {
    parameters: [...parameters, { ...parameters[0], name: 'id' }],
    patch: {
      summary: 'Edit or hide a comment',
      requestBody: jsonBody(commentEdit),
      responses: answers(200, 'The comment', comment),
    },
    delete: { summary: "Delete one's own comment", responses: answersNothing },
  },
  '/api/v1/tickets/{number}/history': {
    parameters,
    get: {
      summary: "Read a ticket's changes, the tickets that refer to it, and whether the caller votes and follows",
      responses: answers(
        200,
        'Oldest first',
        z.object({ changes: z.array(change), references: z.array(reference), interest }),
      ),
    },
  },
  '/api/v1/tickets/{number}/vote': {
    parameters,
    put: { summary: 'Vote for a ticket', responses: interestAnswer },
    delete: { summary: 'Take a vote back', responses: interestAnswer },
  },
  '/api/v1/tickets/{number}/following': {
    parameters,
    put: { summary: 'Follow a ticket', responses: interestAnswer },
    delete: { summary: 'Stop following a ticket', responses: interestAnswer },
  },
  '/api/v1/tickets/{number}/me-too': {
    parameters,
    post: {
      summary: 'Vote, follow and add an affected version',
      requestBody: jsonBody(sameHere),
      responses: interestAnswer,
    },
  },
  '/api/v1/tickets/people': {
    get: {
      summary: 'Find people to mention or assign',
      parameters: queryParameters(z.object({ q: z.string().describe('The start of a word in the name') })),
      responses: answers(200, 'The team first', z.object({ items: z.array(person) })),
    },
  },
  '/api/v1/tickets/live': {
    get: {
      summary: 'Learn which tickets change, of those that the caller may see',
      parameters: queryParameters(liveQuery),
      responses: {
        200: { description: 'Events of {"numbers": [...]}, for a minute', content: { 'text/event-stream': {} } },
        default: answersNothing.default,
      },
    },
  },
};
