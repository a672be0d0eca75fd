import { apiRoute } from '@/app/_server/api';
import { countPeople, listConcerns } from '@/portal/admin/overview';

export const GET = apiRoute(async ({ viewer }) =>
  Response.json({ concerns: await listConcerns(viewer), counts: await countPeople(viewer) }),
);
