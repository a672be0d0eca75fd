import { apiRoute } from '@/app/_server/api';
import { contentDisposition } from '@/app/_server/content-disposition';
import { type FileKind, findBoardFile } from '@/gallery/read-files';

export const MEDIA_TYPES: Record<FileKind, string> = {
  file: 'application/octet-stream',
  picture: 'image/png',
  thumbnail: 'image/webp',
};

/** Only the browser may keep a copy, and it asks before each use, so hiding a board hides its files at once. */
export function fileRoute(kind: FileKind) {
  return apiRoute<{ id: string }>(async ({ request, viewer, params }) => {
    const version = new URL(request.url).searchParams.get('version');
    const { saveName, hash, read } = await findBoardFile(viewer, params.id, kind, version);
    const headers = new Headers({ 'Cache-Control': 'private, no-cache', 'X-Robots-Tag': 'noindex' });
    if (kind === 'file') {
      headers.set('Content-Disposition', contentDisposition(saveName));
      headers.set('Cross-Origin-Resource-Policy', 'same-origin');
    }
    if (hash) {
      headers.set('ETag', `"${hash}"`);
      if (request.headers.get('if-none-match')?.includes(hash)) return new Response(null, { status: 304, headers });
    }
    const bytes = await read();
    headers.set('Content-Type', MEDIA_TYPES[kind]);
    headers.set('Content-Length', String(bytes.length));
    return new Response(bytes as Uint8Array<ArrayBuffer>, { headers });
  });
}
