import { apiRoute } from '@/app/_server/api';
import { contentDisposition } from '@/app/_server/content-disposition';
import { fileStream } from '@/app/_server/streams';
import { putFile } from '@/gallery/instruments/put-file';
import { findFile } from '@/gallery/instruments/read-uploads';
import { fileQuery } from '@/gallery/instruments/schemas';
import { parseQuery } from '@/platform/lists';

type Params = { id: string };

const pathOf = ({ url }: Request) => parseQuery(fileQuery, new URL(url).searchParams).path;

/** Whatever a file holds, it is a download. The browser asks before each use of its copy, so hiding works at once. */
export const GET = apiRoute<Params>(async ({ request, viewer, params }) => {
  const { path, bytes, hash, diskPath } = await findFile(viewer, params.id, pathOf(request));
  const headers = new Headers({ 'Cache-Control': 'private, no-cache', ETag: `"${hash}"` });
  if (request.headers.get('if-none-match')?.includes(hash)) return new Response(null, { status: 304, headers });
  headers.set('Content-Type', 'application/octet-stream');
  headers.set('Content-Length', String(bytes));
  headers.set('Content-Disposition', contentDisposition(path.slice(path.lastIndexOf('/') + 1)));
  headers.set('Cross-Origin-Resource-Policy', 'same-origin');
  return new Response(fileStream(diskPath), { headers });
});

export const PUT = apiRoute<Params>(async ({ request, viewer, params }) =>
  Response.json(await putFile(viewer, params.id, pathOf(request), request)),
);
