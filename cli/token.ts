import type { Command } from 'commander';
import { OPERATOR } from '@/accounts/viewer';
import { printResult } from './output';

export function register(program: Command): void {
  program
    .command('token')
    .description('make API tokens')
    .command('add <email>')
    .description('make a token that acts as that account, and print it once')
    .option('--name <name>', 'what the token is for', 'Command line')
    .option('--json', 'print JSON')
    .action(async (email: string, options: { name: string; json?: boolean }) => {
      const { findPerson } = await import('@/accounts/people');
      const { addToken } = await import('@/accounts/api-tokens');
      const token = await addToken(await findPerson(OPERATOR, email), { name: options.name }, OPERATOR);
      printResult(options, { token }, () => token);
    });
}
