import { MAX_TITLE_LENGTH } from '@/gallery/upload-board';

const text = { type: 'string' };
const count = { type: 'integer' };
const title = { type: 'string', maxLength: MAX_TITLE_LENGTH };
const board = {
  type: 'object',
  properties: {
    id: text,
    url: { type: 'string', format: 'uri' },
    title,
    owner: text,
    visibility: { enum: ['unlisted'] },
    fileName: text,
    fileBytes: count,
    components: count,
    wires: count,
    createdAt: { type: 'string', format: 'date-time' },
  },
};
const json = (schema: object) => ({ content: { 'application/json': { schema } } });
const parameters = [{ name: 'id', in: 'path', required: true, schema: text }];
const signedOut = { 401: { description: 'A token is needed' } };
const notFound = { 404: { description: 'No board has this id' } };
const keepersOnly = { ...signedOut, 403: { description: 'The caller is neither its owner nor staff' }, ...notFound };

export const paths = {
  '/api/v1/boards': {
    get: {
      summary: "List the caller's own boards, newest first",
      responses: {
        200: { description: 'The boards', ...json({ properties: { items: { type: 'array', items: board } } }) },
        ...signedOut,
      },
    },
    post: {
      summary: 'Upload a .partialworld or .logicworld file',
      requestBody: {
        required: true,
        content: {
          'multipart/form-data': {
            schema: {
              type: 'object',
              required: ['file'],
              properties: { file: { contentMediaType: 'application/octet-stream' }, title },
            },
          },
        },
      },
      responses: {
        201: { description: 'The board, unlisted', ...json(board) },
        ...signedOut,
        413: { description: "The file is too large, or the caller's account is full" },
        422: { description: 'The file is cut short, damaged or not a save' },
      },
    },
  },
  '/api/v1/boards/{id}': {
    parameters,
    get: { summary: 'Read a board', responses: { 200: { description: 'The board', ...json(board) }, ...notFound } },
    patch: {
      summary: 'Rename a board',
      requestBody: { required: true, ...json({ type: 'object', required: ['title'], properties: { title } }) },
      responses: { 200: { description: 'The board', ...json(board) }, ...keepersOnly },
    },
    delete: { summary: 'Delete a board', responses: { 204: { description: 'It is deleted' }, ...keepersOnly } },
  },
  '/api/v1/boards/{id}/file': {
    parameters,
    get: {
      summary: "Download a board's save, or an example's",
      responses: { 200: { description: 'The save', content: { 'application/octet-stream': {} } }, ...notFound },
    },
  },
};
