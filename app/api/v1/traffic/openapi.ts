import { z } from 'zod';
import { BREAKDOWNS, CSV_LIMIT } from '@/analytics/breakdown-names';
import { accuracy, breakdownRow, dashboardFigures, shownRange, singleRequest } from '@/analytics/figures';
import { breakdownInput } from '@/analytics/list-breakdown';
import { requestsInput } from '@/analytics/list-requests';
import { dashboardInput } from '@/analytics/traffic-dashboard';
import { answers, queryParameters } from '@/app/api/v1/describe';
import { formatInput } from './list-route';

const parameters = queryParameters(dashboardInput);
const responses = answers(200, 'The figures', dashboardFigures);
const events = { description: 'Server-sent events, for a minute', content: { 'text/event-stream': {} } };

function answersList(item: z.ZodType, more = {}) {
  const page = z.object({
    items: z.array(item),
    total: z.int(),
    next: z.string().nullable(),
    range: shownRange,
    ...more,
  });
  return answers(200, `One page or, with format=csv, a file of the first ${CSV_LIMIT} rows`, page);
}

export const paths = {
  '/api/v1/traffic': { get: { summary: "The traffic page's figures (staff)", parameters, responses } },
  '/api/v1/traffic/live': {
    get: {
      summary: 'The same figures, whenever they change (staff)',
      parameters,
      responses: { ...responses, 200: events },
    },
  },
  '/api/v1/traffic/breakdowns/{name}': {
    get: {
      summary: 'Every value of one dimension, most requests first (staff)',
      parameters: [
        { name: 'name', in: 'path', required: true, schema: { type: 'string', enum: BREAKDOWNS } },
        ...queryParameters(breakdownInput.extend(formatInput.shape)),
      ],
      responses: answersList(breakdownRow, accuracy.shape),
    },
  },
  '/api/v1/traffic/requests': {
    get: {
      summary: 'Single requests (staff)',
      parameters: queryParameters(requestsInput.extend(formatInput.shape)),
      responses: answersList(singleRequest),
    },
  },
};
