import { defaultQuotas } from '@/accounts/storage';
import { apiRoute } from '@/app/_server/api';
import { diskSpace, folderSizes, trafficBytes } from '@/portal/admin/stores';
import { unlessAway } from '@/portal/admin/unless-away';

export const GET = apiRoute(async ({ viewer }) =>
  Response.json({
    disk: await diskSpace(viewer),
    stores: { ...(await folderSizes(viewer)), traffic: (await unlessAway(trafficBytes(viewer))).value ?? null },
    quotas: await defaultQuotas(viewer),
  }),
);
