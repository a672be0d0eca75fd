import { setFlagsFromString } from 'node:v8';
import { Command } from 'commander';
import { description, version } from '@/package.json';
import { closeEverything } from '@/platform/process-wide';
import { hasErrorCode, messageOf } from '@/platform/refusal';
import * as backup from './backup';
import * as board from './board';
import * as demo from './demo';
import * as doctor from './doctor';
import * as ingest from './ingest';
import * as script from './script';
import * as serve from './serve';
import * as sfz from './sfz';
import { handleStopRequests, isInterrupted } from './stop-signal';
import * as tickets from './tickets';
import * as token from './token';
import * as traffic from './traffic';
import * as user from './user';

const program = new Command('backplane').description(description).version(version);
for (const subcommand of [serve, demo, user, token, tickets, ingest, traffic, board, script, sfz, backup, doctor])
  subcommand.register(program);

// The only WebAssembly of these is Prisma's query compiler, and optimising that takes longer than the whole command.
const BRIEF_QUERIES = ['user', 'token', 'tickets', 'traffic', 'backup', 'restore', 'doctor'];
program.hook('preSubcommand', (_, subcommand) => {
  if (BRIEF_QUERIES.includes(subcommand.name())) setFlagsFromString('--no-wasm-tier-up --no-wasm-dynamic-tiering');
});

handleStopRequests();
// The reader went away, as with `| head`.
process.stdout.on('error', (error) => {
  if (!hasErrorCode(error, 'EPIPE')) throw error;
  void closeEverything().finally(() => process.exit());
});

try {
  await program.parseAsync();
} catch (error) {
  if (!isInterrupted()) process.stderr.write(`${messageOf(error)}\n`);
  process.exitCode = 1;
} finally {
  await closeEverything();
}
