import { dashboardFigures } from '@/analytics/figures';
import { dashboardInput } from '@/analytics/traffic-dashboard';
import { answers, queryParameters } from '@/app/api/v1/describe';

const parameters = queryParameters(dashboardInput);
const responses = answers(200, 'The figures', dashboardFigures);
const events = { description: 'Server-sent events, for a minute', content: { 'text/event-stream': {} } };

export const paths = {
  '/api/v1/traffic': { get: { summary: "The traffic page's figures (staff)", parameters, responses } },
  '/api/v1/traffic/live': {
    get: {
      summary: 'The same figures, whenever they change (staff)',
      parameters,
      responses: { ...responses, 200: events },
    },
  },
};
