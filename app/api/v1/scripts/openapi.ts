import { z } from 'zod';
import { answers, answersNothing, jsonBody } from '@/app/api/v1/describe';
import { definition, newScript } from '@/gallery/bindings/schemas';

const inPath = (name: string) => ({ name, in: 'path', required: true, schema: { type: 'string' } });
const list = answers(200, 'By type id', z.object({ items: z.array(definition) }));
const stores = { requestBody: jsonBody(newScript), responses: answers(200, 'The script', definition) };

export const paths = {
  '/api/v1/scripts': {
    get: { summary: 'List the published and built-in scripts of mod parts', responses: list },
  },
  '/api/v1/scripts/{typeId}': {
    parameters: [inPath('typeId')],
    put: { summary: "Publish a mod part's script for every board (staff)", ...stores },
    delete: { summary: 'Withdraw a published script (staff)', responses: answersNothing },
  },
  '/api/v1/boards/{id}/scripts': {
    parameters: [inPath('id')],
    get: { summary: "List the scripts that a board's mod parts run", responses: list },
  },
  '/api/v1/boards/{id}/scripts/{typeId}': {
    parameters: [inPath('id'), inPath('typeId')],
    put: { summary: 'Bind a script to a mod part of a board (its owner)', ...stores },
    delete: { summary: "Remove a board's own script (its owner, or staff)", responses: answersNothing },
  },
};
