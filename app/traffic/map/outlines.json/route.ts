import { worldOutlines } from '@/app/traffic/map/world-outlines';

// Drawn once, by the build. It holds no traffic, so anyone may read it.
export const dynamic = 'force-static';

export const GET = () => Response.json(worldOutlines(), { headers: { 'Cache-Control': 'public, max-age=86400' } });
