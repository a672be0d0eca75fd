import { addToken } from '@/accounts/api-tokens';
import { AUDIT_ACTIONS } from '@/accounts/audit';
import { auth } from '@/accounts/auth';
import { unsubscribeToken } from '@/accounts/own-account';
import { makePasswordLink, setPassword } from '@/accounts/passwords';
import { personOfId } from '@/accounts/people';
import { OPERATOR } from '@/accounts/viewer';
import { insertRows } from '@/bench/insert-rows';
import { fillStatus } from '@/demo/status';
import { plantedIn } from '@/demo/traffic/requests';
import { ingestChunks, withDestination } from '@/ingest/import-logs';
import { LogIngester } from '@/ingest/log-ingester';
import { refreshSummaries } from '@/ingest/summaries/keep-summaries';
import { database } from '@/platform/database/client';
import { closeEverything } from '@/platform/process-wide';
import { fillBoards, fillInstruments } from './fill-gallery';
import { fillTracker } from './fill-tracker';
import { logUntilNow, planEndingToday } from './inputs';
import {
  ADMIN,
  emailOf,
  leaverId,
  PASSWORD,
  personId,
  ROUNDS,
  type Size,
  spreadAt,
  TEAM,
  TESTER,
  times,
} from './sizes';

export type Filled = Awaited<ReturnType<typeof fill>>;

export const wrongLogName = (round: number) => `wrong-${round}`;

async function fillPeople({ people, auditEntries }: Size): Promise<void> {
  const users = times(people, (place) => ({
    id: personId(place),
    name: `Person ${place}`,
    email: emailOf(personId(place)),
    role: place === 0 ? 'admin' : place < TEAM ? 'staff' : 'tester',
    createdAt: spreadAt(place, people),
    updatedAt: spreadAt(place, people),
    bannedAt: place % 50 === 49 ? spreadAt(place, people) : null,
    banReason: place % 50 === 49 ? 'Spam' : null,
  }));
  await insertRows('User', users);
  await insertRows(
    'ApiToken',
    times(people / 10, (place) => ({ id: `token-${place}`, name: 'Script', hash: place, userId: personId(place) })),
  );
  await insertRows(
    'AuditEntry',
    times(auditEntries, (place) => ({
      at: spreadAt(place, auditEntries),
      actorId: personId(place % TEAM),
      via: 'page',
      action: AUDIT_ACTIONS[place % AUDIT_ACTIONS.length],
      personId: personId(place % people),
      detail: {},
    })),
  );
}

async function fillTraffic({ requests, logLines, events }: Size): Promise<void> {
  const plan = planEndingToday(requests, 30);
  await withDestination(async (destination) => {
    await ingestChunks(logUntilNow(plan), new LogIngester('access.log', destination));
    for (let round = 0; round < ROUNDS; round++) {
      const wrong = logUntilNow(planEndingToday(logLines / 10, 3, 2 + round));
      await ingestChunks(wrong, new LogIngester(wrongLogName(round), destination));
    }
  });
  await refreshSummaries();
  await fillStatus(plantedIn(plan));
  await insertRows(
    'Event',
    times(events, (place) => ({ at: spreadAt(place, events), kind: 'deploy', title: `www 1.${place}` })),
  );
}

async function tokenOf(id: string): Promise<string> {
  const link = await makePasswordLink(OPERATOR, emailOf(id));
  await setPassword({ token: new URL(link).hash.slice(1), password: PASSWORD });
  return addToken(await personOfId(OPERATOR, id), { name: 'Timing' });
}

/** Fills an empty data folder, and returns what calls need to know of it. */
export async function fill(folder: string, size: Size) {
  Object.assign(process.env, { BACKPLANE_DATA: folder, MONGODB_URL: '', BACKPLANE_URL: '' });
  try {
    await fillPeople(size);
    await fillTracker(size);
    await fillTraffic(size);
    const leaverTokens = [];
    for (let round = 0; round < ROUNDS; round++) leaverTokens.push(await tokenOf(leaverId(round)));
    const adminToken = await tokenOf(ADMIN);
    const { headers } = await auth().api.startSession({ body: { userId: ADMIN }, returnHeaders: true });
    // It has eight comments, and the most common crash.
    const [{ fingerprint } = {}] = await database().ticketCrash.groupBy({
      by: 'fingerprint',
      orderBy: { _count: { fingerprint: 'desc' } },
    });
    const attachment = await database().attachment.findFirstOrThrow({
      where: { crashes: { some: { fingerprint } }, ticket: { status: 'new', private: false } },
      orderBy: { ticketNumber: 'desc' },
    });
    return {
      leaverTokens,
      adminToken,
      testerToken: await tokenOf(TESTER),
      cookie: headers.getSetCookie()[0]!.split(';')[0]!,
      unsubscribeToken: unsubscribeToken({ id: TESTER, mailEpoch: 0 }),
      ticket: attachment.ticketNumber!,
      attachment: attachment.id,
      board: await fillBoards(size, await personOfId(OPERATOR, ADMIN)),
      instrument: await fillInstruments(size),
    };
  } finally {
    await closeEverything();
  }
}
