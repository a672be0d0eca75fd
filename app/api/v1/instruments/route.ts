import { apiRoute, pageJson, readJson } from '@/app/_server/api';
import { UPLOADS_URL } from '@/audio/assignments';
import { createUpload, uploadZip } from '@/gallery/instruments/create-upload';
import { listUploads } from '@/gallery/instruments/read-uploads';
import { uploadQuery } from '@/gallery/instruments/schemas';
import { parseQuery } from '@/platform/lists';

export const GET = apiRoute(async ({ request, viewer }) => {
  const address = new URL(request.url);
  const query = parseQuery(uploadQuery, address.searchParams);
  return pageJson(address, query, await listUploads(viewer, query));
});

export const POST = apiRoute(async ({ request, viewer }) => {
  const isJson = request.headers.get('content-type')?.toLowerCase().startsWith('application/json');
  const upload = isJson ? await createUpload(viewer, await readJson(request)) : await uploadZip(viewer, request);
  return Response.json(upload, { status: 201, headers: { Location: `${UPLOADS_URL}/${upload.id}` } });
});
