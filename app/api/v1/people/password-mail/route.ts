import { askForPasswordMail } from '@/accounts/passwords';
import { apiRoute, readJson } from '@/app/_server/api';

export const POST = apiRoute(async ({ request }) => {
  await askForPasswordMail(request.headers, await readJson(request));
  return new Response(null, { status: 204 });
});
