import type { Command } from 'commander';
import { OPERATOR } from '@/accounts/viewer';
import type { Source } from '@/ingest/sources';
import { figure, printResult } from './output';

const HEADING = `${'Source'.padEnd(12)}${'Requests'.padStart(11)}  ${'First'.padEnd(26)}${'Last'.padEnd(26)}File`;

function linesOf({ source, requests, from, to, file, rejections }: Source): string[] {
  return [
    [source, figure(requests).padStart(11), from.toISOString(), to.toISOString(), file].join('  '),
    ...rejections.flatMap(({ count, about, samples }) => [
      `  ${figure(count)} rejected: ${about}`,
      ...samples.map(({ byteOffset, line }) => `    at byte ${byteOffset}  ${line}`.trimEnd()),
    ]),
  ];
}

/** `traffic sources` and `traffic forget`. */
export function registerSources(traffic: Command): void {
  traffic
    .command('sources')
    .description('list the logs that were ingested, with redacted samples of their rejected lines')
    .option('--json', 'print JSON')
    .action(async (options: { json?: boolean }) => {
      const sources = await (await import('@/ingest/sources')).listSources();
      printResult(options, sources, () =>
        sources.length > 0 ? [HEADING, ...sources.flatMap(linesOf)].join('\n') : 'Nothing was ingested yet.',
      );
    });

  traffic
    .command('forget')
    .description('take a wrong import back out')
    .argument('<source>', 'an id or a file from "traffic sources"')
    .option('--json', 'print JSON')
    .action(async (source: string, options: { json?: boolean }) => {
      const forgotten = await (await import('@/portal/admin/logs')).forgetLog(OPERATOR, source);
      printResult(options, forgotten, () => `Requests removed: ${figure(forgotten.requests)}, from ${forgotten.file}.`);
    });
}
