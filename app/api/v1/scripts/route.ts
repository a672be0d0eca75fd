import { apiRoute } from '@/app/_server/api';
import { listSharedScripts } from '@/gallery/bindings/read-bindings';

export const GET = apiRoute(async () => Response.json({ items: await listSharedScripts() }));
