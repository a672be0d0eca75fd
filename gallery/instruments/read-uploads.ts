import type { z } from 'zod';
import type { Viewer } from '@/accounts/viewer';
import { database } from '@/platform/database/client';
import type { InstrumentUpload } from '@/platform/database/generated/client';
import { storedFilePath } from '@/platform/file-store';
import { containingWords, type ListPage, pageOf, rowsOfPage } from '@/platform/lists';
import { Refusal } from '@/platform/refusal';
import { visibleTo, visibleUpload } from './access';
import { tidyPath } from './file-list';
import type { StoredFile, Upload, UploadSummary, uploadQuery } from './schemas';

const FILE_FIELDS = { path: true, bytes: true, hash: true } as const;

function summaryOf(row: InstrumentUpload & { owner: { name: string } }): UploadSummary {
  const { id, title, credit, visibility, owner, bytes, fileCount, createdAt } = row;
  return { id, title, credit, visibility, owner: owner.name, bytes: Number(bytes), fileCount, createdAt };
}

/** The public uploads and the viewer's own, newest first. */
export async function listUploads(
  viewer: Viewer,
  query: z.output<typeof uploadQuery>,
): Promise<ListPage<UploadSummary>> {
  const where = { AND: [visibleTo(viewer, 'list'), ...(query.q ? containingWords(query.q) : [])] };
  const rows = await database().instrumentUpload.findMany({
    where,
    include: { owner: { select: { name: true } } },
    orderBy: [{ createdAt: 'desc' }, { id: 'asc' }],
    ...rowsOfPage(query),
  });
  return pageOf(rows.map(summaryOf), query, () => database().instrumentUpload.count({ where }));
}

export async function getUpload(viewer: Viewer, id: string): Promise<Upload> {
  const row = await visibleUpload(viewer, id);
  const files = await database().instrumentFile.findMany({
    where: { uploadId: id },
    select: FILE_FIELDS,
    orderBy: { path: 'asc' },
  });
  return { ...summaryOf(row), files, may: row.may };
}

/** The file of that name, or else one whose name differs only in case. */
export async function findFile(viewer: Viewer, id: string, given: string): Promise<StoredFile & { diskPath: string }> {
  await visibleUpload(viewer, id);
  const path = tidyPath(given);
  const alike = await database().instrumentFile.findMany({
    where: { uploadId: id, lowerPath: path.toLowerCase() },
    select: FILE_FIELDS,
  });
  const file = alike.find((each) => each.path === path) ?? alike[0];
  if (!file) throw new Refusal('notFound', `The upload has no file "${path}".`);
  return { ...file, diskPath: storedFilePath(file.hash, 'instruments') };
}
