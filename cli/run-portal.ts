import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { discordSettings } from '@/accounts/discord/oauth';
import { makeFirstAdminLink } from '@/accounts/first-admin';
import { isPipe } from '@/ingest/import-logs';
import { openLog } from '@/ingest/log-file';
import { claimForPortal } from '@/platform/data-folder';
import { openDatabases } from '@/platform/health';
import { mailSettings } from '@/platform/mail/settings';
import { noteTrafficStore } from '@/platform/mongo/portal-store';
import { log, logLevel, startLogging } from '@/platform/monitoring/log';
import { packagePath } from '@/platform/package-root';
import { closeEverything } from '@/platform/process-wide';
import { settings } from '@/platform/settings';
import { listen } from '@/platform/web-server';
import { runBackgroundJobs } from '@/portal/background-jobs';
import { printNote } from './output';
import { runScript } from './run-script';
import { stopSignal } from './stop-signal';

const RESTART_DELAY_MS = 5000;
const LINGER_MS = 1000;

/** In a process of its own, so that a burst of traffic does not hold pages up. */
async function followLogs(logs: string[], signal: AbortSignal): Promise<void> {
  while (logs.length > 0 && !signal.aborted) {
    await runScript(packagePath('dist/cli/main.js'), ['ingest', '--follow', '--', ...logs], signal);
    if (signal.aborted) return;
    log.error(`Following the logs stopped. Trying again in ${RESTART_DELAY_MS / 1000} seconds.`);
    await sleep(RESTART_DELAY_MS, undefined, { signal }).catch(() => {});
  }
}

interface PortalOptions {
  logs: string[];
  dev?: boolean;
  /** Runs once the databases are open, before anything is served. Returns lines to print with the address. */
  fill?: () => Promise<string>;
}

/** Serves until asked to stop. What can fail quickly comes first: settings, the data folder, the logs, the port, the databases. */
export async function runPortal({ logs, dev = false, fill }: PortalOptions): Promise<void> {
  const { origin } = settings;
  // Each refuses a wrong value.
  mailSettings();
  discordSettings();
  logLevel();
  const folder = claimForPortal();
  // V8 would let the heap grow fourfold between collections, and its garbage holds SQLite's statements and pictures too.
  setFlagsFromString('--heap-growing-percent=40');
  for (const file of logs) if (existsSync(file) && !(await isPipe(file))) await (await openLog(file)).close();
  const server = await listen(dev);
  try {
    await openDatabases(printNote);
    noteTrafficStore();
    const advice = await fill?.();
    const signal = stopSignal();
    if ((await runScript(packagePath('bin/run.js'), [dev ? 'assets' : 'build'], signal)) !== 0) {
      process.exitCode = 1;
      return;
    }
    const adminLink = await makeFirstAdminLink();
    if (!dev) startLogging();
    await server.serveSite();
    console.log(`\nBackplane is running at ${origin}\nIts data is in ${folder}. Ctrl-C stops it.\n`);
    if (adminLink) console.log(`There is no admin yet. Open this one-time link to become one:\n${adminLink}\n`);
    if (advice) console.log(advice);
    signal.addEventListener('abort', () => log.info('Stopping once the requests under way are answered.'));
    await Promise.all([followLogs(logs, signal), runBackgroundJobs(signal)]);
  } finally {
    await server.close();
    await closeEverything();
    // A request that was cut off, such as a long import, would otherwise work on for no one.
    setTimeout(() => process.exit(), LINGER_MS).unref();
  }
}
