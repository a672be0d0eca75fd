import { apiRoute } from '@/app/_server/api';
import { readThread } from '@/tracker/read-ticket';

export const GET = apiRoute<{ number: string }>(async ({ viewer, params }) => {
  const { changes, references, interest } = await readThread(viewer, params.number, { withTexts: true });
  return Response.json({ changes, references, interest });
});
