import { listBanned } from '@/accounts/bans';
import { apiRoute } from '@/app/_server/api';

export const GET = apiRoute(async ({ viewer }) => Response.json({ items: await listBanned(viewer) }));
