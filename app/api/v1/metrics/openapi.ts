export const paths = {
  '/api/v1/metrics': {
    get: {
      summary: 'Read the metrics, as an admin',
      responses: {
        200: { description: "Prometheus's text format", content: { 'text/plain': { schema: { type: 'string' } } } },
        default: { $ref: '#/components/responses/Problem' },
      },
    },
  },
};
