import { answersNothing, answersPage, jsonBody, queryParameters } from '@/app/api/v1/describe';
import { inboxEntry, inboxQuery, readMarks } from '@/tracker/notifications/inbox';

export const paths = {
  '/api/v1/inbox': {
    get: {
      summary: 'List the tickets that have news for the caller, each with its latest',
      parameters: queryParameters(inboxQuery),
      responses: answersPage(inboxEntry),
    },
  },
  '/api/v1/inbox/read': {
    post: {
      summary: 'Mark the news of some tickets, or of all, as read',
      requestBody: jsonBody(readMarks),
      responses: answersNothing,
    },
  },
};
