import { requireRole, type Viewer } from '@/accounts/viewer';
import { Prisma } from '@/platform/database/generated/client';
import { parseInput } from '@/platform/parse-input';
import { fieldRefusal, Refusal } from '@/platform/refusal';
import { recordPulse } from '@/tracker/pulses';
import { MOST_IN_BULK } from '@/tracker/vocabulary';
import { accountIdOf, type Write, writing } from '@/tracker/write';
import { announce } from './announce';
import { readRelease, readSummary, UNVERSIONED } from './read-releases';
import { newRelease, type Release, releaseEdit, releaseOptions } from './schemas';
import { versionKey } from './spellings';

async function recordOf({ transaction }: Write, version: string) {
  const records = await transaction.release.findMany({ omit: { notes: true } });
  return records.find((record) => versionKey(record.version) === versionKey(version));
}

type ReleaseRecord = NonNullable<Awaited<ReturnType<typeof recordOf>>>;

/** A version that only tickets have named so far gets its record first. */
async function changing(
  viewer: Viewer,
  asked: string,
  now: Date,
  work: (write: Write, record: ReleaseRecord) => Promise<unknown>,
): Promise<void> {
  const member = requireRole(viewer, 'staff');
  const { version } = await readSummary(member, asked);
  await writing(member, now, async (write) => {
    const data = { version, createdAt: now };
    await work(write, (await recordOf(write, version)) ?? (await write.transaction.release.create({ data })));
  });
}

export async function planRelease(viewer: Viewer, input: unknown, now = new Date()): Promise<Release> {
  const member = requireRole(viewer, 'staff');
  const given = parseInput(newRelease, input);
  await writing(member, now, async (write) => {
    const taken = await recordOf(write, given.version);
    if (taken) throw fieldRefusal('version', 'taken', `version: there is a ${taken.version} already.`);
    await write.transaction.release.create({ data: { ...given, createdAt: now } });
  });
  return readRelease(member, given.version);
}

export async function editRelease(viewer: Viewer, asked: string, input: unknown, now = new Date()): Promise<Release> {
  await changing(viewer, asked, now, async ({ transaction }, { version, revision: latest }) => {
    const { notes, revision = latest } = parseInput(releaseEdit, input);
    if (notes === undefined) return;
    if (revision !== latest) {
      throw new Refusal('conflict', `The notes have changed since revision ${revision}. Read them again.`);
    }
    await transaction.release.update({ where: { version }, data: { notes, revision: latest + 1 } });
  });
  return readRelease(viewer, asked);
}

/** In two statements, as an import may have brought thousands. The release's one webhook speaks for them all. */
async function stampFixed({ transaction, actor, at }: Write, version: string): Promise<void> {
  const latest = await transaction.ticket.findMany({
    where: UNVERSIONED,
    select: { number: true },
    orderBy: { updatedAt: 'desc' },
    take: MOST_IN_BULK,
  });
  await transaction.$executeRaw(Prisma.sql`INSERT INTO TicketChange (ticketNumber, authorId, createdAt, field, "after")
    SELECT number, ${accountIdOf(actor)}, ${at}, 'fixedVersion', ${version} FROM Ticket
    WHERE status = 'fixed' AND fixedVersion IS NULL`);
  await transaction.ticket.updateMany({ where: UNVERSIONED, data: { fixedVersion: version, updatedAt: at } });
  for (const { number } of latest) await recordPulse(transaction, number);
}

export async function releaseVersion(viewer: Viewer, asked: string, input: unknown, now = new Date()) {
  await changing(viewer, asked, now, async (write, { version, releasedAt }) => {
    const { stamp } = parseInput(releaseOptions, input);
    if (releasedAt) throw new Refusal('conflict', `${version} is released already.`);
    if (stamp) await stampFixed(write, version);
    const released = await write.transaction.release.update({ where: { version }, data: { releasedAt: now } });
    await announce(write.transaction, released, now);
  });
  return readRelease(viewer, asked);
}

/** Tickets keep the version that they name. */
export function dropPlan(viewer: Viewer, asked: string): Promise<void> {
  return changing(viewer, asked, new Date(), async ({ transaction }, { version, releasedAt }) => {
    if (releasedAt) throw new Refusal('conflict', `${version} is released, so it stays.`);
    await transaction.release.delete({ where: { version } });
  });
}
