import { apiRoute } from '@/app/_server/api';
import { contentDisposition } from '@/app/_server/content-disposition';
import { fileStream } from '@/app/_server/streams';
import { findAttachmentFile } from '@/tracker/attachments/read';

/** The first and last byte of a single range. Any other request gets the whole file, as RFC 9110 allows. */
function rangeOf(header: string | null, bytes: number): { start: number; end: number } | undefined {
  const [, first, last] = /^bytes=(\d*)-(\d*)$/.exec(header ?? '') ?? [];
  if (first) return { start: Number(first), end: Math.min(last ? Number(last) : bytes, bytes - 1) };
  return last ? { start: Math.max(0, bytes - Number(last)), end: bytes - 1 } : undefined;
}

/** Only the browser may keep a copy, and it asks before each use, so hiding a ticket hides its files at once. */
export const GET = apiRoute<{ id: string }>(async ({ request, viewer, params }) => {
  const { name, kind, mediaType, bytes, hash, path } = await findAttachmentFile(viewer, params.id);
  const headers = new Headers({
    'Cache-Control': 'private, no-cache',
    ETag: `"${hash}"`,
    'Accept-Ranges': 'bytes',
    'Content-Disposition': contentDisposition(name, kind === 'picture' || kind === 'clip' ? 'inline' : 'attachment'),
    'Cross-Origin-Resource-Policy': 'same-origin',
    'X-Robots-Tag': 'noindex',
  });
  if (request.headers.get('if-none-match')?.includes(hash)) return new Response(null, { status: 304, headers });

  const range = rangeOf(request.headers.get('range'), bytes);
  if (range && range.start > range.end) {
    headers.set('Content-Range', `bytes */${bytes}`);
    return new Response(null, { status: 416, headers });
  }
  if (range) headers.set('Content-Range', `bytes ${range.start}-${range.end}/${bytes}`);
  headers.set('Content-Type', mediaType);
  headers.set('Content-Length', String(range ? range.end - range.start + 1 : bytes));
  return new Response(fileStream(path, range), { status: range ? 206 : 200, headers });
});
