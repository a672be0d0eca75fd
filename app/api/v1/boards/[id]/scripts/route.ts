import { apiRoute } from '@/app/_server/api';
import { listBoardScripts } from '@/gallery/bindings/read-bindings';

export const GET = apiRoute<{ id: string }>(async ({ viewer, params }) =>
  Response.json({ items: await listBoardScripts(viewer, params.id) }),
);
