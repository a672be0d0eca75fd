import { statSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { sep } from 'node:path';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { z } from 'zod';
import { listStorage, type Storage } from '@/accounts/storage';
import { requireRole, type Viewer } from '@/accounts/viewer';
import { whileMongoAnswers } from '@/ingest/format/collections';
import { dataFolder } from '@/platform/data-folder';
import { diskSpaceAt } from '@/platform/disk-space';
import { type ListPage, type Paging, paging, rowsOfPage } from '@/platform/lists';
import { mongo } from '@/platform/mongo/connection';

/** Asking a thread for a file's size costs more than the answer does. */
const FILES_A_TURN = 500;

export const storageQuery = paging(50);

export const diskSchema = z.object({ freeBytes: z.number(), totalBytes: z.number() });

export const folderSizesSchema = z.object({
  sqlite: z.number(),
  boards: z.number(),
  attachments: z.number(),
  instruments: z.number(),
});

/** Of the disk that the data folder is on. */
export async function diskSpace(viewer: Viewer): Promise<z.output<typeof diskSchema>> {
  requireRole(viewer, 'admin');
  return diskSpaceAt(dataFolder());
}

async function bytesIn(name: string): Promise<number> {
  const folder = dataFolder(name);
  const names = await readdir(folder);
  let bytes = 0;
  for (let first = 0; first < names.length; first += FILES_A_TURN) {
    for (const file of names.slice(first, first + FILES_A_TURN)) {
      // A file may be deleted meanwhile.
      bytes += statSync(/* turbopackIgnore: true */ folder + sep + file, { throwIfNoEntry: false })?.size ?? 0;
    }
    await letOthersRun();
  }
  return bytes;
}

/** In bytes, as they are on disk: equal uploads count once. */
export async function folderSizes(viewer: Viewer): Promise<z.output<typeof folderSizesSchema>> {
  requireRole(viewer, 'admin');
  return {
    sqlite: await bytesIn('sqlite'),
    boards: await bytesIn('files'),
    attachments: await bytesIn('attachments'),
    instruments: await bytesIn('instruments'),
  };
}

/** Largest first. */
export async function storageByPerson(viewer: Viewer, query: Paging): Promise<ListPage<Storage>> {
  const [all, { skip, take }] = [await listStorage(viewer), rowsOfPage(query)];
  return { items: all.slice(skip, skip + take), total: all.length };
}

/** Collections and indexes, as MongoDB has compressed them. */
export async function trafficBytes(viewer: Viewer): Promise<number> {
  requireRole(viewer, 'admin');
  const { storageSize, indexSize } = await whileMongoAnswers(async () => (await mongo()).stats());
  return storageSize + indexSize;
}
