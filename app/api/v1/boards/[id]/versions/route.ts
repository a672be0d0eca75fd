import { apiRoute } from '@/app/_server/api';
import { withLinks } from '@/app/api/v1/boards/board-json';
import { withUpload } from '@/gallery/read-upload';
import { uploadVersion } from '@/gallery/upload-board';

export const POST = apiRoute<{ id: string }>(async ({ request, viewer, params }) => {
  const board = await withUpload(request, viewer, (readFields) => uploadVersion(viewer, params.id, readFields));
  const headers = { Location: `/api/v1/boards/${board.id}/versions/${board.version}` };
  return Response.json(withLinks(board), { status: 201, headers });
});
