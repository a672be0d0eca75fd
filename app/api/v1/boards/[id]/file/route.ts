import { apiRoute } from '@/app/_server/api';
import { readBoardFile } from '@/gallery/read-boards';

/** RFC 8187, which reserves four more characters than encodeURIComponent does. */
const encodeName = (name: string) =>
  encodeURIComponent(name).replace(/['()*]/g, (character) => `%${character.charCodeAt(0).toString(16)}`);

export const GET = apiRoute<{ id: string }>(async ({ params }) => {
  const { fileName, bytes } = await readBoardFile(params.id);
  return new Response(bytes as Uint8Array<ArrayBuffer>, {
    headers: {
      'Content-Type': 'application/octet-stream',
      'Content-Length': String(bytes.length),
      'Content-Disposition': `attachment; filename*=UTF-8''${encodeName(fileName)}`,
    },
  });
});
