// Builds OpenAPI fragments from the schemas that the routes really check.
import { z } from 'zod';

function jsonSchema(schema: z.ZodType, io: 'input' | 'output') {
  const { $schema: _, ...described } = z.toJSONSchema(schema, {
    io,
    unrepresentable: 'any',
    override({ zodSchema, jsonSchema }) {
      if (zodSchema instanceof z.ZodDate) Object.assign(jsonSchema, { type: 'string', format: 'date-time' });
    },
  });
  return described;
}

export function jsonBody(schema: z.ZodType) {
  return { required: true, content: { 'application/json': { schema: jsonSchema(schema, 'input') } } };
}

const otherwise = { default: { $ref: '#/components/responses/Problem' } };

export const answersNothing = { 204: { description: 'Done' }, ...otherwise };

export function answers(status: number, description: string, schema: z.ZodType) {
  return {
    [status]: { description, content: { 'application/json': { schema: jsonSchema(schema, 'output') } } },
    ...otherwise,
  };
}

export const answersFile = (description: string, mediaType: string) => ({
  200: { description, content: { [mediaType]: {} } },
  ...otherwise,
});

export function answersPage(item: z.ZodType) {
  const next = z.string().nullable().describe('The path and query of the next page');
  return answers(200, 'One page', z.object({ items: z.array(item), total: z.int(), next }));
}

export function queryParameters(query: z.ZodObject) {
  return Object.entries(jsonSchema(query, 'input').properties ?? {}).map(([name, schema]) => ({
    name,
    in: 'query',
    schema,
  }));
}

export const problemResponse = {
  description: 'RFC 9457 problem details',
  content: {
    'application/problem+json': {
      schema: jsonSchema(
        z.object({
          type: z.string(),
          title: z.string(),
          status: z.int(),
          detail: z.string(),
          errors: z.array(z.object({ field: z.string(), detail: z.string() })).optional(),
        }),
        'output',
      ),
    },
  },
};
