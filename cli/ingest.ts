import { existsSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import type { Command } from 'commander';
import { OPERATOR } from '@/accounts/viewer';
import { printNote, printResult } from './output';
import { collect } from './repeated-option';
import { stopSignal } from './stop-signal';

/** An ingester's own folder has no audit log, and opening SQLite there would take as long as a small import. */
async function onNewSite(host: string): Promise<void> {
  const { dataPath } = await import('@/platform/data-folder');
  if (existsSync(dataPath('sqlite'))) await (await import('@/portal/admin/sites')).auditNewSite(OPERATOR, host);
}

export function register(program: Command): void {
  program
    .command('ingest')
    .description("store the requests of Traefik's access logs, each exactly once")
    .argument('<file...>', 'json, common or genericCLF logs, plain or gzipped; - is standard input')
    .option('--follow', 'keep reading as the logs grow and are rotated, until stopped')
    .option(
      '--site <host>',
      'one of our own hosts, with its subdomains, for formats that log none; remembered',
      collect,
    )
    .option('--json', 'print the counts as JSON')
    .action(async (files: string[], options: { follow?: boolean; site?: string[]; json?: boolean }) => {
      // Little survives each collection, so helper threads only spin on cores that mongod could use.
      setFlagsFromString('--no-parallel-scavenge');
      // V8 would let the heap grow to four times what is live, which a log of unique paths and addresses makes much.
      setFlagsFromString('--heap-growing-percent=150');
      const stop = options.follow && stopSignal();
      const logging = options.follow ? await import('@/platform/monitoring/log') : undefined;
      logging?.startLogging();
      const progress = logging ? (line: string) => logging.log.info(line) : printNote;
      const ingestOptions = { sites: options.site, onNewSite, warn: console.warn, progress };
      const result = stop
        ? await (await import('@/ingest/follow-logs')).followLogs(files, ingestOptions, stop)
        : await (await import('@/ingest/import-logs')).importLogs(files, ingestOptions);
      printResult(options, result, () => {
        const { added, known, skipped, rejected } = result;
        return `Requests: ${added} added, ${known} already stored. Other lines: ${skipped} skipped, ${rejected} rejected.`;
      });
    });
}
