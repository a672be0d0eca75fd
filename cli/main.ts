import { Command } from 'commander';
import { description, version } from '@/package.json';
import { closeEverything } from '@/platform/process-wide';
import { hasErrorCode, messageOf } from '@/platform/refusal';
import * as board from './board';
import * as ingest from './ingest';
import * as sfz from './sfz';
import { handleStopRequests } from './stop-signal';
import * as traffic from './traffic';

const program = new Command('backplane').description(description).version(version);
for (const subcommand of [ingest, traffic, board, sfz]) subcommand.register(program);

handleStopRequests();
// The reader went away, as with `| head`.
process.stdout.on('error', (error) => {
  if (!hasErrorCode(error, 'EPIPE')) throw error;
  void closeEverything().finally(() => process.exit());
});

try {
  await program.parseAsync();
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
} finally {
  await closeEverything();
}
