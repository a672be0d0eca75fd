import { z } from 'zod';
import { answers, answersNothing, answersPage, jsonBody, queryParameters } from '@/app/api/v1/describe';
import { boardQuery, queueQuery } from '@/gallery/board-query';
import { dataSetList, dataSetSummary } from '@/gallery/data-sets/schemas';
import type { FileKind } from '@/gallery/read-files';
import * as schemas from '@/gallery/schemas';
import { MEDIA_TYPES } from './file-route';

const links = { url: z.url(), embedUrl: z.url(), fileUrl: z.url(), pictureUrl: z.url() };
const summary = schemas.boardSummary.extend(links);
const board = schemas.board.extend(links);
const uploaded = board.extend({ warnings: z.array(z.string()).describe('What was ignored or cut') });

const inPath = (name: string, type: string) => ({ name, in: 'path', required: true, schema: { type } });
const parameters = [inPath('id', 'string')];
const theBoard = answers(200, 'The board', board);
const { default: problem } = theBoard;

const csv = { 'text/csv': { schema: { type: 'string' } } };

const formBody = (form: z.ZodType) => ({
  required: true,
  content: { 'multipart/form-data': jsonBody(form).content['application/json'] },
});

const fileOf = (kind: FileKind, what: string) => ({
  parameters,
  get: {
    summary: `${what}, of a board or an example`,
    parameters: queryParameters(z.object({ version: z.int().optional().describe('The newest unless given') })),
    responses: { 200: { description: what, content: { [MEDIA_TYPES[kind]]: {} } }, default: problem },
  },
});

export const paths = {
  '/api/v1/boards': {
    get: {
      summary: "List the public boards, or the caller's own",
      parameters: queryParameters(boardQuery),
      responses: answersPage(summary),
    },
    post: {
      summary: 'Upload a board',
      requestBody: formBody(schemas.newBoard),
      responses: answers(201, 'The board', uploaded),
    },
  },
  '/api/v1/boards/tags': {
    get: {
      summary: 'List the commonest tags of public boards',
      responses: answers(
        200,
        'Most first',
        z.object({ items: z.array(z.object({ name: z.string(), boards: z.int() })) }),
      ),
    },
  },
  '/api/v1/boards/reports': {
    get: {
      summary: 'List reported or taken-down boards (staff)',
      parameters: queryParameters(queueQuery),
      responses: answersPage(summary.extend({ reports: z.array(schemas.report).describe('The first 20 open ones') })),
    },
  },
  '/api/v1/boards/{id}': {
    parameters,
    get: {
      summary: 'Read a board',
      responses: answers(200, 'The board', board.extend({ parts: schemas.versionWithParts.shape.parts })),
    },
    patch: { summary: 'Edit a board', requestBody: jsonBody(schemas.boardEdit), responses: theBoard },
    delete: { summary: 'Delete a board with all its versions', responses: answersNothing },
  },
  '/api/v1/boards/{id}/file': fileOf('file', 'The save'),
  '/api/v1/boards/{id}/picture.png': fileOf('picture', 'The picture for link previews'),
  '/api/v1/boards/{id}/thumbnail.webp': fileOf('thumbnail', 'The picture for lists'),
  '/api/v1/boards/{id}/versions': {
    parameters,
    post: {
      summary: 'Upload a new version (owner)',
      requestBody: formBody(schemas.newVersion),
      responses: answers(201, 'The board', uploaded),
    },
  },
  '/api/v1/boards/{id}/versions/{number}': {
    parameters: [...parameters, inPath('number', 'integer')],
    get: { summary: 'Read a version', responses: answers(200, 'The version', schemas.versionWithParts) },
    delete: { summary: 'Delete an older version (owner)', responses: answersNothing },
  },
  '/api/v1/boards/{id}/data-sets': {
    parameters,
    get: {
      summary: "List a board's data sets, with the server's results",
      responses: answers(200, 'By name', dataSetList),
    },
  },
  '/api/v1/boards/{id}/data-sets/{name}': {
    parameters: [...parameters, inPath('name', 'string')],
    get: {
      summary: 'Read a data set',
      responses: { 200: { description: 'The data set', content: csv }, default: problem },
    },
    put: {
      summary: 'Store a data set, which the server then runs (owner)',
      requestBody: { required: true, content: csv },
      responses: answers(200, 'The data set', dataSetSummary),
    },
    delete: { summary: 'Delete a data set (owner, staff)', responses: answersNothing },
  },
  '/api/v1/boards/{id}/reports': {
    parameters,
    post: { summary: 'Report a board to staff', requestBody: jsonBody(schemas.withReason), responses: answersNothing },
    delete: { summary: "Dismiss a board's reports (staff)", responses: answersNothing },
  },
  '/api/v1/boards/{id}/takedown': {
    parameters,
    put: { summary: 'Take a board down (staff)', requestBody: jsonBody(schemas.withReason), responses: theBoard },
    delete: { summary: 'Restore a board (staff)', responses: theBoard },
  },
};
