import { z } from 'zod';
import { answers, answersNothing, jsonBody, queryParameters } from '@/app/api/v1/describe';
import { timelineFigures } from '@/portal/event-timeline';
import { newEvent, rangeInput, trafficEvent } from '@/portal/events';

const parameters = queryParameters(rangeInput);

export const paths = {
  '/api/v1/events': {
    get: {
      summary: 'List the notes, deploys, releases and shared boards of a range (staff)',
      parameters,
      responses: answers(200, 'Oldest first', z.object({ items: z.array(trafficEvent) })),
    },
    post: {
      summary: 'Mark a deploy or a note on the traffic chart (staff)',
      requestBody: jsonBody(newEvent),
      responses: { ...answers(200, 'It was posted before', trafficEvent), ...answers(201, 'The event', trafficEvent) },
    },
  },
  '/api/v1/events/{id}': {
    parameters: [{ name: 'id', in: 'path', required: true, schema: { type: 'string' } }],
    delete: { summary: 'Delete a note or a deploy (staff)', responses: answersNothing },
  },
  '/api/v1/events/timeline': {
    get: {
      summary: 'Read the spikes, outages and events of a range (staff)',
      parameters,
      responses: answers(200, 'Each oldest first', timelineFigures),
    },
  },
};
