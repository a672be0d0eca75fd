// A command that is run without the portal's settings, as by cron, would take another MongoDB for the portal's.
import { existsSync, rmSync } from 'node:fs';
import { dataPath } from '@/platform/data-folder';
import { writeDurably } from '@/platform/durable-files';
import { Refusal } from '@/platform/refusal';
import { settings } from '@/platform/settings';

export const OUTSIDE_FILE = 'outside-mongodb';

/** Notes where the traffic of this data folder is from now on. */
export function noteTrafficStore(): void {
  if (settings.mongoUrl) writeDurably(dataPath(OUTSIDE_FILE), "This folder's traffic is at MONGODB_URL.\n");
  else rmSync(dataPath(OUTSIDE_FILE), { force: true });
}

export function refuseForgottenUrl(): void {
  if (settings.mongoUrl || !existsSync(dataPath(OUTSIDE_FILE))) return;
  throw new Refusal(
    'invalid',
    `The portal keeps its traffic at MONGODB_URL, which is not set here. Set it, or delete ${dataPath(OUTSIDE_FILE)} if that server is gone.`,
  );
}
