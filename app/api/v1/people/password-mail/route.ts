import { askForPasswordMail } from '@/accounts/passwords';
import { apiRoute, noContent, readJson } from '@/app/_server/api';

export const POST = apiRoute(async ({ request }) => {
  await askForPasswordMail(request.headers, await readJson(request));
  return noContent();
});
