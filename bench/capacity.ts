// The most that one portal process reads and writes on SQLite, through the API. Every write must be there afterwards.
import { startPortal } from '@/e2e/start-portal';
import { database } from '@/platform/database/client';
import { closeEverything } from '@/platform/process-wide';
import type { Row } from './row';
import { generateTickets } from './tickets/generate';
import { type LoadCall, requestsPerSecond } from './tickets/load';
import { storeTickets } from './tickets/store';
import { workloadsOf } from './tickets/workloads';

const TICKETS = 20_000;
const WARM_SECONDS = 3;
const SECONDS = 4;
const unit = 'requests/s';

async function measure(url: string, token: string): Promise<Row[]> {
  const tickets = [...generateTickets(TICKETS)];
  await storeTickets(tickets);
  const countRows = async () => (await database().ticket.count()) + (await database().comment.count());
  const rowsBefore = await countRows();

  let writes = 0;
  const nextModel = () => tickets[(++writes * 7919) % TICKETS]!;
  const file = (): LoadCall => {
    const { title, body } = nextModel();
    const json = { type: 'bug', title, body };
    return { path: '/api/v1/tickets', post: { token, json }, isRight: (answer) => JSON.parse(answer).title === title };
  };
  const comment = (): LoadCall => {
    const { number, title: body } = nextModel();
    const path = `/api/v1/tickets/${number}/comments`;
    return { path, post: { token, json: { body } }, isRight: (answer) => JSON.parse(answer).body === body };
  };
  const read = workloadsOf(tickets)['One ticket']('ours', 'API');
  let turn = 0;
  const mixed = () => (++turn % 10 === 0 ? comment() : read());

  const workloads = {
    'Read a ticket': read,
    'File a ticket': file,
    'Add a comment': comment,
    'Nine reads to a comment': mixed,
  };
  const rows: Row[] = [];
  for (const [workload, nextCall] of Object.entries(workloads)) {
    await requestsPerSecond(url, nextCall, WARM_SECONDS);
    const ours = await requestsPerSecond(url, nextCall, SECONDS);
    const theirs = await requestsPerSecond(url, nextCall, SECONDS, 1);
    rows.push({ workload: `${workload}, 8 clients`, unit, peer: 'Itself with one client', ours, theirs });
  }
  const stored = (await countRows()) - rowsBefore;
  if (stored !== writes) throw new Error(`${writes} writes were acknowledged, and ${stored} are stored.`);
  return rows;
}

export async function run(): Promise<Row[]> {
  const portal = await startPortal();
  try {
    process.env.BACKPLANE_DATA = portal.settings.BACKPLANE_DATA;
    // Staff have no rate limit.
    await portal.command('user', 'add', 'staff@example.com', '--role', 'staff');
    return await measure(portal.url, await portal.command('token', 'add', 'staff@example.com'));
  } finally {
    await closeEverything();
    await portal.stop();
  }
}
