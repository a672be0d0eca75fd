import { z } from 'zod';
import { answers, answersNothing, answersPage, jsonBody, queryParameters } from '@/app/api/v1/describe';
import {
  assignment,
  fileQuery,
  gameId,
  newUpload,
  storedFile,
  upload,
  uploadEdit,
  uploadQuery,
  uploadSummary,
  zipQuery,
} from '@/gallery/instruments/schemas';

const id = { name: 'id', in: 'path', required: true, schema: { type: 'string' } };
const theUpload = answers(200, 'The upload', upload);

export const paths = {
  '/api/v1/instruments': {
    get: {
      summary: "List the public uploads and the caller's own",
      parameters: queryParameters(uploadQuery),
      responses: answersPage(uploadSummary),
    },
    post: {
      summary: 'Upload a zip, described by the query; or with JSON make an empty upload, to fill a file at a time',
      parameters: queryParameters(zipQuery),
      requestBody: { required: true, content: { ...jsonBody(newUpload).content, 'application/zip': {} } },
      responses: answers(201, 'The upload', upload),
    },
  },
  '/api/v1/instruments/{id}': {
    parameters: [id],
    get: { summary: 'Describe an upload and list its files', responses: theUpload },
    patch: {
      summary: 'Change its title, credit or visibility',
      requestBody: jsonBody(uploadEdit),
      responses: theUpload,
    },
    delete: { summary: 'Delete it, with its assignments', responses: answersNothing },
  },
  '/api/v1/instruments/{id}/file': {
    parameters: [id, ...queryParameters(fileQuery)],
    get: {
      summary: 'Download a file, named in any letter case',
      responses: { 200: { description: 'The file' }, default: theUpload.default },
    },
    put: {
      summary: 'Add or replace a file',
      parameters: [
        { name: 'If-Match', in: 'header', description: 'The hash that it must still have', schema: { type: 'string' } },
      ],
      requestBody: { required: true, content: { 'application/octet-stream': {} } },
      responses: answers(200, 'The stored file', storedFile),
    },
  },
  '/api/v1/instruments/assignments': {
    get: {
      summary: "List the game's ids that an upload plays",
      responses: answers(200, 'All of them', z.object({ items: z.array(assignment) })),
    },
    put: {
      summary: "Have a public upload play one of the game's ids (staff)",
      requestBody: jsonBody(assignment),
      responses: answers(200, 'The assignment', assignment),
    },
    delete: {
      summary: 'Give an id back to the default bank (staff)',
      parameters: queryParameters(gameId),
      responses: answersNothing,
    },
  },
};
