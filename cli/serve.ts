import { type Command, Option } from 'commander';
import { closeEverything } from '@/platform/process-wide';

export function register(program: Command): void {
  program
    .command('serve')
    .description('run the portal')
    .option('--log <file...>', 'follow this Traefik access log; may be repeated')
    .addOption(new Option('--dev', 'reload pages as their source changes').hideHelp())
    .action(async (options: { log?: string[]; dev?: boolean }) => {
      const { runPortal } = await import('./run-portal');
      await runPortal({ logs: options.log ?? [], dev: options.dev });
      // Next's file watchers would keep the process alive.
      if (options.dev) await closeEverything().finally(() => process.exit());
    });
}
