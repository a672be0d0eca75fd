import { apiRoute } from '@/app/_server/api';
import { readPreview } from '@/tracker/triage/preview';

export const GET = apiRoute<{ number: string }>(async ({ viewer, params }) =>
  Response.json(await readPreview(viewer, params.number)),
);
