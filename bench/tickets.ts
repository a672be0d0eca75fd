// The tracker beside Gitea, on the same generated tickets, each a real server on loopback that is asked by a visitor.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startPortal } from '@/e2e/start-portal';
import { closeEverything } from '@/platform/process-wide';
import { hasCorpus } from '@/testing/corpus';
import { duplicateRecall } from '@/tracker/search/duplicate-recall.fixture';
import type { Row } from './row';
import { type GeneratedTicket, generateTickets } from './tickets/generate';
import { GITEA_VERSION, startGitea } from './tickets/gitea';
import { requestsPerSecond } from './tickets/load';
import { storeTickets } from './tickets/store';
import { type Call, workloadsOf } from './tickets/workloads';

const USUAL = 20_000;
const MANY = 200_000;
const FIRST_WARM_SECONDS = 12;
const WARM_SECONDS = 1.5;
const SECONDS = 3;
const FORMS = ['page', 'API'] as const;
const unit = 'requests/s';

/** The measured calls go on from those that warmed the server, and do not repeat them. */
async function measure(url: string, nextCall: () => Call): Promise<number> {
  await requestsPerSecond(url, nextCall, WARM_SECONDS);
  return requestsPerSecond(url, nextCall, SECONDS);
}

async function inDataFolder<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), 'backplane-bench-'));
  process.env.BACKPLANE_DATA = folder;
  try {
    return await work(folder);
  } finally {
    await closeEverything();
    await rm(folder, { recursive: true, force: true });
  }
}

async function besideGitea(url: string, tickets: GeneratedTicket[]): Promise<Row[]> {
  const gitea = await startGitea(tickets);
  try {
    const contests = Object.entries(workloadsOf(tickets)).flatMap(([name, calls]) =>
      FORMS.map((form) => ({ workload: `${name}, ${form}`, ours: calls('ours', form), gitea: calls('gitea', form) })),
    );
    // Each first gets all kinds of call in turn, as a server would that has been up for a while.
    for (const [tracker, address] of [
      ['gitea', gitea.url],
      ['ours', url],
    ] as const) {
      let turn = 0;
      await requestsPerSecond(address, () => contests[turn++ % contests.length]![tracker](), FIRST_WARM_SECONDS);
    }
    const rows: Row[] = [];
    for (const contest of contests) {
      const ours = await measure(url, contest.ours);
      const theirs = await measure(gitea.url, contest.gitea);
      rows.push({ workload: contest.workload, unit, peer: `Gitea ${GITEA_VERSION}`, ours, theirs });
    }
    return rows;
  } finally {
    await gitea.stop();
  }
}

/** What Gitea lacks, or is not measured at ten times the size. */
async function alone(url: string, tickets: GeneratedTicket[]): Promise<Map<string, number>> {
  const { List, 'Filtered list': filtered } = workloadsOf(tickets);
  let next = 0;
  const similar = (): Call => ({
    path: `/api/v1/tickets/${tickets.length - (next++ % 10_000)}/similar`,
    isRight: (body) => JSON.parse(body).items.length === 10,
  });
  return new Map([
    ['List, page', await measure(url, List('ours', 'page'))],
    ['List, API', await measure(url, List('ours', 'API'))],
    ['Filtered list, API', await measure(url, filtered('ours', 'API'))],
    ['Similar tickets, API', await measure(url, similar)],
  ]);
}

async function speedRows(folder: string): Promise<Row[]> {
  const usual = [...generateTickets(USUAL)];
  await storeTickets(usual);
  const portal = await startPortal({ env: { BACKPLANE_DATA: folder } });
  try {
    const rows = await besideGitea(portal.url, usual);
    const before = await alone(portal.url, usual);
    const many = [...generateTickets(MANY)];
    await storeTickets(many.slice(USUAL));
    for (const [name, ours] of await alone(portal.url, many)) {
      rows.push({
        workload: `${name}, 200,000 tickets`,
        unit,
        peer: 'Itself at 20,000',
        ours,
        theirs: before.get(name)!,
      });
    }
    return rows;
  } finally {
    await portal.stop();
  }
}

export async function run(): Promise<Row[]> {
  const rows = await inDataFolder(speedRows);
  if (!hasCorpus) return rows;
  const { queries, recall } = await inDataFolder(duplicateRecall);
  const workload = `Duplicates among Hadoop's reports (${queries} queries)`;
  return [...rows, { workload, unit: 'recall@10', peer: 'The goal', ours: recall, theirs: 0.85 }];
}
