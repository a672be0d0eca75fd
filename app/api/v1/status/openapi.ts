import { answers } from '@/app/api/v1/describe';
import { statusFigures } from '@/portal/public-status';

export const paths = {
  '/api/v1/status': {
    get: { summary: 'Read the public status page', responses: answers(200, 'The last 90 days', statusFigures) },
  },
};
