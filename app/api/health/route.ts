import { checkHealth } from '@/platform/health';

export const dynamic = 'force-dynamic';

export async function GET() {
  const health = await checkHealth();
  const status = health.sqlite && health.mongodb ? 200 : 503;
  return Response.json(health, { status, headers: { 'Cache-Control': 'no-store' } });
}
