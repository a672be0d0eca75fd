import { type Command, Option } from 'commander';
import { OPERATOR, ROLES } from '@/accounts/viewer';
import { settings } from '@/platform/settings';
import { printNote, printResult } from './output';

interface Options {
  role?: string;
  name?: string;
  json?: boolean;
}

const roleOption = () => new Option('--role <role>', 'what the account may do').choices(ROLES);

async function printPasswordLink(email: string, options: Options): Promise<void> {
  const { makePasswordLink } = await import('@/accounts/passwords');
  const link = await makePasswordLink(OPERATOR, email);
  printNote(`Send this link to ${email}. It sets their password once, within 7 days.`);
  printResult(options, { link }, () => link);
}

export function register(program: Command): void {
  const user = program.command('user').description('add accounts, change roles and reset passwords');

  user
    .command('add <email>')
    .description('add an account and print its set-password link')
    .addOption(roleOption().default('tester'))
    .option('--name <name>', 'the name that others see (default: the address up to its @)')
    .option('--json', 'print JSON')
    .action(async (email: string, options: Options) => {
      const { addPerson } = await import('@/accounts/people');
      // A bad BACKPLANE_URL fails here, before there is an account without its link.
      void settings.origin;
      await addPerson(OPERATOR, { email, role: options.role, name: options.name });
      await printPasswordLink(email, options);
    });

  user
    .command('link <email>')
    .description('print a new set-password link, for a forgotten password')
    .option('--json', 'print JSON')
    .action(printPasswordLink);

  user
    .command('set <email>')
    .description("change an account's role")
    .addOption(roleOption().makeOptionMandatory())
    .action(async (email: string, { role }: Options) => {
      const { setRole } = await import('@/accounts/people');
      const person = await setRole(OPERATOR, { email, role });
      printNote(`${person.email} is now ${person.role}.`);
    });

  user
    .command('invite')
    .description('print an invitation link, for a beta whose sign-up is by invitation')
    .option('--uses <count>', 'how many accounts it lets in (default: 1)')
    .option('--days <count>', 'how long it works (default: 14)')
    .option('--note <text>', 'who it is for')
    .option('--json', 'print JSON')
    .action(async (options: { uses?: string; days?: string; note?: string; json?: boolean }) => {
      const { invite } = await import('@/accounts/invitations');
      const { link } = await invite(OPERATOR, { mostUses: options.uses, days: options.days, note: options.note });
      printResult(options, { link }, () => link);
    });

  user
    .command('unban <email>')
    .description('lift a ban, and show again what was hidden with it')
    .action(async (email: string) => {
      const { findPerson } = await import('@/accounts/people');
      const { pardonAuthor } = await import('@/tracker/ban-author');
      await pardonAuthor(OPERATOR, (await findPerson(OPERATOR, email)).id);
      printNote(`${email} is not banned.`);
    });
}
