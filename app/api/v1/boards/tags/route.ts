import { apiRoute } from '@/app/_server/api';
import { popularTags } from '@/gallery/list-boards';

export const GET = apiRoute(async () => Response.json({ items: await popularTags() }));
