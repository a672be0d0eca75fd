import type { Command } from 'commander';
import { version } from '@/package.json';
import { Refusal } from '@/platform/refusal';
import { settings } from '@/platform/settings';
import { figure, printNote, printResult } from './output';
import { stopSignal } from './stop-signal';

const holdings = ({ files, documents }: { files: number; documents: number }) =>
  `Stored files: ${figure(files)}. Traffic documents: ${figure(documents)}.`;

async function backup(out: string, options: { force?: boolean; json?: boolean }): Promise<void> {
  const isPiped = out === '-';
  if (isPiped && process.stdout.isTTY) throw new Refusal('invalid', 'Send the backup to a file or a pipe.');
  if (isPiped && options.json) throw new Refusal('invalid', '--json needs standard output, so name a file.');
  const { makeBackup } = await import('@/portal/backup/make-backup');
  // A reader that goes away ends any command quietly, and this one has then failed.
  process.exitCode = 1;
  const result = await makeBackup(isPiped ? process.stdout : out, {
    version,
    force: options.force,
    signal: stopSignal(),
    warn: printNote,
  });
  process.exitCode = 0;
  const text = `Wrote ${figure(Math.ceil(result.bytes / 2 ** 20))} MB${isPiped ? '' : ` to ${result.file}`}. ${holdings(result)}`;
  if (isPiped) printNote(text);
  else printResult(options, result, () => text);
}

async function restore(from: string, options: { replace?: boolean; json?: boolean }): Promise<void> {
  if (from === '-' && process.stdin.isTTY) throw new Refusal('invalid', 'Pipe a backup in, or name its file.');
  const { restoreBackup } = await import('@/portal/backup/restore-backup');
  const result = await restoreBackup(from === '-' ? process.stdin : from, {
    replace: options.replace,
    signal: stopSignal(),
    warn: printNote,
  });
  printResult(options, result, () => {
    const { createdAt, keptAs } = result;
    const restored = `Restored the backup of ${createdAt} into ${settings.dataFolder}. ${holdings(result)}`;
    const collections = settings.mongoUrl ? ', and in the collections whose names begin with that' : '';
    return keptAs ? `${restored}\nThe data that was there is in its folder ${keptAs}${collections}.` : restored;
  });
}

export function register(program: Command): void {
  program
    .command('backup')
    .description('write tickets, accounts, traffic and files to one file, while the portal runs or not')
    .argument('<out>', 'the file to write, or a folder for it; - is standard output')
    .option('--force', 'overwrite a file of that name')
    .option('--json', 'print JSON')
    .action(backup);

  program
    .command('restore')
    .description('check a backup, and put it into an empty data folder')
    .argument('<in>', 'a file that "backup" wrote, or a folder for its latest; - is standard input')
    .option('--replace', 'put present data aside, instead of refusing')
    .option('--json', 'print JSON')
    .action(restore);
}
