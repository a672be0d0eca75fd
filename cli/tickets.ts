import { readFile, stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import type { Command } from 'commander';
import { OPERATOR } from '@/accounts/viewer';
import { hasErrorCode, Refusal } from '@/platform/refusal';
import { figure, printNote, printResult } from './output';
import { collect } from './repeated-option';

async function importFile(file: string, options: { json?: boolean; preview?: boolean }): Promise<void> {
  const { importTickets } = await import('@/tracker/import/import-tickets');
  const { LARGEST_IMPORT_MEGABYTES, TOO_LARGE } = await import('@/tracker/import/read-file');
  const stats = await stat(file).catch((error: unknown) => {
    throw hasErrorCode(error, 'ENOENT') ? new Refusal('notFound', `There is no file ${file}.`) : error;
  });
  if (stats.isDirectory()) throw new Refusal('invalid', `${file} is a folder. Name a CSV or JSON file.`);
  if (stats.size > LARGEST_IMPORT_MEGABYTES * 2 ** 20) throw new Refusal('tooLarge', TOO_LARGE);
  const { imported, skipped, translations, warnings } = await importTickets(OPERATOR, await readFile(file), options);
  for (const warning of warnings) printNote(warning);
  printResult(options, { imported, skipped, ...(options.preview && { translations }) }, () => {
    const counts = `${figure(imported)}. Here already: ${figure(skipped)}.`;
    if (!options.preview) return `Imported: ${counts}`;
    const lines = translations.map(
      ({ field, theirs, ours, tickets }) => `${field}:${theirs}=${ours ?? '?'} (${tickets})`,
    );
    return [...lines, `Would import: ${counts}`].join('\n');
  });
}

async function exportAll({ json }: { json?: boolean }): Promise<void> {
  const { exportJson } = await import('@/tracker/export/export-json');
  const { exportCsv } = await import('@/tracker/export/export-csv');
  const { parseTicketQuery } = await import('@/tracker/ticket-query');
  const oldestFirst = parseTicketQuery(new URLSearchParams({ sort: 'number', order: 'asc' }));
  await pipeline(json ? exportJson(OPERATOR) : await exportCsv(OPERATOR, oldestFirst), process.stdout);
}

export function register(program: Command): void {
  const tickets = program.command('tickets').description('import and export tickets');

  tickets
    .command('import')
    .description('add the tickets of a file that are not here yet: all of them, or none')
    .argument('<file>', "CSV, GitHub's JSON or our own export")
    .option('--preview', 'store nothing, and show how statuses, priorities and types would be read')
    .option('--map <field:theirs=ours>', 'what a word means here, such as status:Parked=confirmed', collect)
    .option('--date-order <order>', 'day-first or month-first, if the dates could be either')
    .option('--timezone <zone>', 'for times without an offset, such as Europe/Berlin', 'UTC')
    .option('--private', 'make every ticket private')
    .option('--scrub', 'remove addresses, user names and keys from the text')
    .option('--json', 'print JSON')
    .action(importFile);

  tickets
    .command('export')
    .description('print every ticket as CSV')
    .option('--json', 'print JSON, with comments, history and files, which imports back without loss')
    .action(exportAll);
}
