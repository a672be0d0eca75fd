export function healthAnswer(databases: Record<string, boolean>): Response {
  const status = Object.values(databases).every(Boolean) ? 200 : 503;
  return Response.json(databases, { status, headers: { 'Cache-Control': 'no-store' } });
}
