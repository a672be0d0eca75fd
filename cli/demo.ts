import type { Command } from 'commander';
import { settings } from '@/platform/settings';

export function register(program: Command): void {
  program
    .command('demo')
    .description('run the portal on a data folder of its own, filled with generated tickets, boards and traffic')
    .action(async () => {
      // Made-up data must reach neither the real data folder nor the real MongoDB.
      Object.assign(process.env, { BACKPLANE_DATA: `${settings.dataFolder}-demo`, MONGODB_URL: '' });
      const { fillDemo } = await import('@/demo/fill');
      const { runPortal } = await import('./run-portal');
      await runPortal({ logs: [], fill: fillDemo });
    });
}
