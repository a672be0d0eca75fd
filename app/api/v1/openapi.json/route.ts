import { paths as boards } from '@/app/api/v1/boards/openapi';
import { problemResponse } from '@/app/api/v1/describe';
import { paths as tickets } from '@/app/api/v1/tickets/openapi';
import { paths as traffic } from '@/app/api/v1/traffic/openapi';
import { version } from '@/package.json';

export const dynamic = 'force-static';

export function GET() {
  return Response.json({
    openapi: '3.1.0',
    info: { title: 'Backplane', version },
    security: [{ token: [] }, {}],
    paths: { ...tickets, ...boards, ...traffic },
    components: {
      securitySchemes: { token: { type: 'http', scheme: 'bearer' } },
      responses: { Problem: problemResponse },
    },
  });
}
