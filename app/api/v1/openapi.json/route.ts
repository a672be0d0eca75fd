import { paths as admin } from '@/app/api/v1/admin/openapi';
import { paths as attachments } from '@/app/api/v1/attachments/openapi';
import { paths as boards } from '@/app/api/v1/boards/openapi';
import { problemResponse } from '@/app/api/v1/describe';
import { paths as events } from '@/app/api/v1/events/openapi';
import { paths as imports } from '@/app/api/v1/imports/openapi';
import { paths as inbox } from '@/app/api/v1/inbox/openapi';
import { paths as instruments } from '@/app/api/v1/instruments/openapi';
import { paths as metrics } from '@/app/api/v1/metrics/openapi';
import { paths as people } from '@/app/api/v1/people/openapi';
import { paths as releases } from '@/app/api/v1/releases/openapi';
import { paths as scripts } from '@/app/api/v1/scripts/openapi';
import { paths as search } from '@/app/api/v1/search/openapi';
import { paths as status } from '@/app/api/v1/status/openapi';
import { paths as tickets } from '@/app/api/v1/tickets/openapi';
import { paths as traffic } from '@/app/api/v1/traffic/openapi';
import { paths as triage } from '@/app/api/v1/triage/openapi';
import { paths as views } from '@/app/api/v1/views/openapi';
import { paths as webhooks } from '@/app/api/v1/webhooks/openapi';
import { version } from '@/package.json';

export const dynamic = 'force-static';

export function GET() {
  return Response.json({
    openapi: '3.1.0',
    info: { title: 'Backplane', version },
    security: [{ token: [] }, {}],
    paths: {
      ...tickets,
      ...boards,
      ...scripts,
      ...instruments,
      ...traffic,
      ...events,
      ...status,
      ...views,
      ...attachments,
      ...search,
      ...triage,
      ...inbox,
      ...people,
      ...releases,
      ...imports,
      ...webhooks,
      ...admin,
      ...metrics,
    },
    components: {
      securitySchemes: { token: { type: 'http', scheme: 'bearer' } },
      responses: { Problem: problemResponse },
    },
  });
}
