import { join } from 'node:path';
import { callerOf } from './call';
import { COMMAND_ROUNDS, commands } from './commands';
import type { Filled } from './fill';
import { listRoutes, NOT_TIMED } from './list-interfaces';
import { startMocks } from './mocks';
import { reads } from './reads';
import { ROUNDS, type Size } from './sizes';
import { startServing } from './start-command';
import type { Timings } from './timings';
import { writes } from './writes';

export const dataFolderIn = (scratch: string) => join(scratch, 'data');

/** Times all that is wanted on a filled folder. Returns the names of the pages and routes that there are. */
export async function measure(scratch: string, filled: Filled, size: Size, timings: Timings): Promise<string[]> {
  const mocks = await startMocks();
  const settings = {
    BACKPLANE_DATA: dataFolderIn(scratch),
    BACKPLANE_HOST: '127.0.0.1',
    SMTP_URL: mocks.smtpUrl,
  };
  try {
    const portal = await startServing('serve', settings);
    try {
      const routes = (await listRoutes(portal.url)).filter((name) => !NOT_TIMED[name]);
      const call = callerOf(portal.url, filled, timings);
      // Writes come between the reads, so that a cache gets no more credit than it would in use.
      const stories = [
        ...reads(routes.filter(timings.isWanted), call, filled, size),
        ...writes(call, filled, size, mocks.webhookUrl),
      ];
      await timings.tell(stories, ROUNDS);
      await timings.tell(await commands(scratch, settings, size, timings), COMMAND_ROUNDS);
      return routes;
    } finally {
      timings.add('backplane serve', portal.milliseconds, await portal.stop());
    }
  } finally {
    mocks.stop();
  }
}
