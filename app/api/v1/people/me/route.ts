import { editOwnAccount, ownAccount } from '@/accounts/own-account';
import { apiRoute, readJson } from '@/app/_server/api';

export const GET = apiRoute(async ({ viewer }) => Response.json(await ownAccount(viewer)));

export const PATCH = apiRoute(async ({ request, viewer }) =>
  Response.json(await editOwnAccount(viewer, await readJson(request))),
);
