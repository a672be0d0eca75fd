import { apiRoute } from '@/app/_server/api';
import { contentDisposition } from '@/app/_server/content-disposition';
import { exportOwnData } from '@/portal/own-data/export-account';

export const GET = apiRoute(async ({ viewer }) => {
  const headers = {
    'Content-Type': 'application/zip',
    'Content-Disposition': contentDisposition('backplane-account.zip'),
  };
  return new Response(await exportOwnData(viewer), { headers });
});
