import { z } from 'zod';
import { answers, queryParameters } from '@/app/api/v1/describe';
import { archivedTicket } from '@/tracker/export/archive';
import { importOptions, importResult } from '@/tracker/import/schemas';
import { ticketQuery } from '@/tracker/ticket-query';

const format = z.enum(['csv', 'json']).default('csv').describe('JSON holds every ticket, whole, and is for admins');

export const paths = {
  '/api/v1/tickets/import': {
    post: {
      summary: "Import CSV or GitHub's JSON (staff), or our own export (admin)",
      parameters: queryParameters(importOptions),
      requestBody: { required: true, content: { 'text/csv': {}, 'application/json': {} } },
      responses: answers(200, 'What was imported, or would be', importResult),
    },
  },
  '/api/v1/tickets/export': {
    get: {
      summary: 'All pages of a list as CSV, or everything as JSON',
      parameters: [...queryParameters(z.object({ format })), ...queryParameters(ticketQuery)],
      responses: answers(200, 'The file, which is text/csv unless JSON is asked for', z.array(archivedTicket)),
    },
  },
};
