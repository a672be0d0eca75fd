import { join } from 'node:path';
import { beforeAll } from 'vitest';
import { closeMongo, mongo } from '@/platform/mongo/connection';
import { attachToMongod } from '@/platform/mongo/embedded-mongod';
import { closeEverything } from '@/platform/process-wide';
import { useDataFolder } from '@/testing/data-folder';

/** One folder's mongod runs throughout, and stands for an outside server. */
export function useOutsideMongo() {
  const scratch = useDataFolder();
  let url: string;
  /** Without a database's name, the folder uses a mongod of its own. */
  async function moveTo(folder: string, databaseName?: string) {
    await closeEverything();
    process.env.BACKPLANE_DATA = join(scratch, folder);
    process.env.MONGODB_URL = databaseName ? url.replace('/backplane?', `/${databaseName}?`) : '';
  }
  beforeAll(async () => {
    await moveTo('server');
    url = await attachToMongod();
    return async () => {
      await moveTo('server');
      await mongo();
      await closeMongo();
    };
  });
  return { scratch, moveTo };
}
