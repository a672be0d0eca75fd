import { z } from 'zod';
import { answers, answersNothing, jsonBody, queryParameters } from '@/app/api/v1/describe';
import { chartQuery, ticketCharts } from '@/tracker/charts/schemas';
import {
  newRelease,
  release,
  releaseEdit,
  releaseOptions,
  releaseSummary,
  roadmap,
  roadmapQuery,
} from '@/tracker/releases/schemas';

const parameters = [{ name: 'version', in: 'path', required: true, schema: { type: 'string' } }];
const responses = answers(200, 'The release', release);

export const paths = {
  '/api/v1/releases': {
    get: {
      summary: 'List the versions that are released, planned or named by tickets',
      responses: answers(200, 'The highest first', z.object({ items: z.array(releaseSummary) })),
    },
    post: {
      summary: 'Plan a version (staff)',
      requestBody: jsonBody(newRelease),
      responses: answers(201, 'The release', release),
    },
  },
  '/api/v1/releases/{version}': {
    parameters,
    get: { summary: 'Read a version with its changelog', responses },
    patch: { summary: "Write a version's notes (staff)", requestBody: jsonBody(releaseEdit), responses },
    delete: { summary: 'Drop a version that is only planned (staff)', responses: answersNothing },
  },
  '/api/v1/releases/{version}/release': {
    parameters,
    post: { summary: 'Release a version, once (staff)', requestBody: jsonBody(releaseOptions), responses },
  },
  '/api/v1/roadmap': {
    get: {
      summary: 'List the public features by stage',
      parameters: queryParameters(roadmapQuery),
      responses: answers(200, 'One page of each stage, most voted first', roadmap),
    },
  },
  '/api/v1/tickets/charts': {
    get: {
      summary: 'Count opened and closed tickets, their age and the time to fix them',
      parameters: queryParameters(chartQuery),
      responses: answers(200, 'Of the tickets that the caller may see', ticketCharts),
    },
  },
};
