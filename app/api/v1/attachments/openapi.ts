import { z } from 'zod';
import { answers, answersNothing, jsonBody, queryParameters } from '@/app/api/v1/describe';
import { attachment, attachmentEdit } from '@/tracker/attachments/schemas';
import { crashDraft, crashGroup } from '@/tracker/crashes/schemas';
import { filesForm } from './with-uploads';

const parameters = [{ name: 'id', in: 'path', required: true, schema: { type: 'string' } }];
const attachments = z.object({ items: z.array(attachment) });
const theAttachment = answers(200, 'The attachment', attachment);
const theGroups = answers(200, 'Most urgent first', z.object({ items: z.array(crashGroup) }));
const ofTicket = queryParameters(z.object({ ticket: z.int().describe("A ticket's number") }));

export const paths = {
  '/api/v1/attachments': {
    get: {
      summary: 'List the files of a ticket and its comments',
      parameters: ofTicket,
      responses: answers(200, 'Oldest first', attachments),
    },
    post: {
      summary: 'Upload files for a ticket or comment that is yet to be sent',
      requestBody: {
        required: true,
        content: { 'multipart/form-data': jsonBody(filesForm).content['application/json'] },
      },
      responses: answers(201, 'What was stored; a zip may give several', attachments),
    },
  },
  '/api/v1/attachments/{id}': {
    parameters,
    get: { summary: 'Describe an attachment', responses: theAttachment },
    patch: { summary: 'Make it private or not', requestBody: jsonBody(attachmentEdit), responses: theAttachment },
    delete: { summary: 'Delete it', responses: answersNothing },
  },
  '/api/v1/attachments/{id}/file': {
    parameters,
    get: {
      summary: 'Download it, or a Range of it',
      responses: {
        200: { description: 'The file' },
        206: { description: 'The range' },
        default: theAttachment.default,
      },
    },
  },
  '/api/v1/crashes': {
    get: {
      summary: "List a ticket's crash groups, or for staff all of them",
      parameters: ofTicket,
      responses: theGroups,
    },
  },
  '/api/v1/crashes/matches': {
    post: {
      summary: 'Find the reported crashes among those in a text and uploads',
      requestBody: jsonBody(crashDraft),
      responses: theGroups,
    },
  },
};
