import { hasRole, requireRole, type Viewer } from '@/accounts/viewer';
import { database } from '@/platform/database/client';
import { Prisma } from '@/platform/database/generated/client';
import { readRows } from '@/platform/database/reader';
import { parseInput } from '@/platform/parse-input';
import { readSql } from '@/tracker/records';
import { commentVisibleSql, visibleSql } from '@/tracker/visibility';
import { isClosed, LONGEST_BODY, type Status } from '@/tracker/vocabulary';
import { type Crash, findCrashes } from './find-crashes';
import { type CrashGroup, crashDraft } from './schemas';
import { compareVersions, isAtOrAfter } from './versions';

/**
 * Every read of crashes comes from here: those `x` whose ticket `t`, comment `c` and log `a` the viewer may see.
 * `o` is the ticket that `t` was merged into, if they may see that too.
 */
function visibleCrashes(viewer: Viewer): Prisma.Sql {
  const log = hasRole(viewer, 'staff')
    ? Prisma.sql`1`
    : Prisma.sql`(a.id IS NULL OR NOT a.private OR a.uploaderId = ${viewer?.id ?? ''})`;
  return Prisma.sql`TicketCrash x
    JOIN Ticket t ON t.number = x.ticketNumber AND ${visibleSql(viewer)}
    LEFT JOIN Ticket o ON o.number = t.duplicateOfNumber AND ${visibleSql(viewer, 'o')}
    LEFT JOIN Comment c ON c.id = x.commentId
    LEFT JOIN Attachment a ON a.id = x.attachmentId
    WHERE ${log} AND (x.commentId IS NULL OR (c.id IS NOT NULL AND ${commentVisibleSql(viewer)}))`;
}

const among = (values: unknown[]) => Prisma.sql`IN (SELECT value FROM json_each(${JSON.stringify(values)}))`;

interface Sighting {
  fingerprint: string;
  id: number;
  version: string | null;
  repeats: number;
  createdAt: string;
  commentId: number | null;
  number: number;
  title: string;
  status: Status;
  fixedVersion: string | null;
  fixedBy: number;
}

/** The latest fix is the one that counts: a crash that came back and was fixed again has not returned. */
function returnOf(sightings: Sighting[], versions: string[]): CrashGroup['returned'] {
  const [fix] = sightings
    .flatMap(({ fixedBy, fixedVersion }) => (fixedVersion ? [{ fixedIn: fixedVersion, fixedBy }] : []))
    .sort((a, b) => compareVersions(b.fixedIn, a.fixedIn));
  const seenIn = fix && versions.find((version) => isAtOrAfter(version, fix.fixedIn));
  return fix && seenIn ? { ...fix, seenIn } : null;
}

/** A group is worded as its first sighting, so the long texts of the others are not read. */
const WORDING = 'SELECT exception, message, frames FROM TicketCrash WHERE id = ?';

function groupOf(sightings: [Sighting, ...Sighting[]]): CrashGroup {
  const { fingerprint, id } = sightings[0];
  const [{ exception = '', message = '', frames = '' } = {}] = readRows<Crash>(WORDING, id);
  const versions = [...new Set(sightings.flatMap(({ version }) => version ?? []))].sort(compareVersions).reverse();
  const tickets = new Map(sightings.map(({ number, title, status }) => [number, { number, title, status }]));
  return {
    fingerprint,
    exception,
    message,
    frames: frames.split('\n').filter(Boolean),
    reports: new Set(sightings.map(({ number, commentId }) => `${number} ${commentId}`)).size,
    repeats: sightings.reduce((sum, { repeats }) => sum + repeats, 0),
    versions,
    lastSeenAt: new Date(sightings.reduce((last, { createdAt }) => Math.max(last, new Date(createdAt).getTime()), 0)),
    returned: returnOf(sightings, versions),
    tickets: [...tickets.values()].sort((a, b) => a.number - b.number),
  };
}

const urgency = ({ returned, tickets }: CrashGroup) =>
  returned ? 2 : Number(tickets.some(({ status }) => !isClosed(status)));

/** Those that have returned come first, then those with an open ticket, each by how many reports show them. */
function groupsWhere(viewer: Viewer, condition: Prisma.Sql): CrashGroup[] {
  // One JSON text crosses from SQLite many times faster than its rows would.
  const [{ list = '[]' } = {}] = readSql<{ list: string }>(Prisma.sql`
    SELECT json_group_array(json_object('id', x.id, 'fingerprint', x.fingerprint, 'version', x.version,
      'repeats', x.repeats, 'createdAt', x.createdAt, 'commentId', x.commentId,
      'number', t.number, 'title', t.title, 'status', t.status,
      'fixedVersion', iif(o.number IS NULL, t.fixedVersion, o.fixedVersion), 'fixedBy', coalesce(o.number, t.number))) list
    FROM ${visibleCrashes(viewer)} AND ${condition}`);
  const sightings = (JSON.parse(list) as Sighting[]).sort((a, b) => a.id - b.id);
  const groups = new Map<string, [Sighting, ...Sighting[]]>();
  for (const sighting of sightings) {
    const known = groups.get(sighting.fingerprint);
    if (known) known.push(sighting);
    else groups.set(sighting.fingerprint, [sighting]);
  }
  return [...groups.values()].map(groupOf).sort((a, b) => urgency(b) - urgency(a) || b.reports - a.reports);
}

export async function listCrashGroups(viewer: Viewer): Promise<CrashGroup[]> {
  return groupsWhere(requireRole(viewer, 'staff'), Prisma.sql`1`);
}

const WITH_DUPLICATES = 'SELECT number FROM Ticket WHERE number = ?1 OR duplicateOfNumber = ?1';

/** The crashes that a ticket and its duplicates show, each with every ticket that shows it too. */
export async function crashesOfTicket(viewer: Viewer, number: number): Promise<CrashGroup[]> {
  // Every ticket's page asks, and most have none.
  const rows = readRows<{ number: number }>(
    `SELECT DISTINCT ticketNumber AS number FROM TicketCrash WHERE ticketNumber IN (${WITH_DUPLICATES})`,
    number,
  );
  if (rows.length === 0) return [];
  const own = Prisma.sql`SELECT x.fingerprint FROM ${visibleCrashes(viewer)}
    AND x.ticketNumber ${among(rows.map((row) => row.number))} AND ${number} IN (t.number, o.number)`;
  return groupsWhere(viewer, Prisma.sql`x.fingerprint IN (${own})`);
}

/** The crashes that have been reported already, of those in a text and uploads that are yet to be filed. */
export async function crashesOfDraft(viewer: Viewer, input: unknown): Promise<CrashGroup[]> {
  const member = requireRole(viewer, 'tester');
  const { body, attachments } = parseInput(crashDraft, input);
  const inLogs = await database().ticketCrash.findMany({
    where: { attachment: { id: { in: attachments }, uploaderId: member.id } },
    select: { fingerprint: true },
  });
  const fingerprints = [...findCrashes(body.slice(0, LONGEST_BODY)), ...inLogs].map(({ fingerprint }) => fingerprint);
  return groupsWhere(member, Prisma.sql`x.fingerprint ${among(fingerprints)}`);
}

/** For each ticket with a crash, its duplicates' included: how many reports show its most reported one. */
export async function crashCounts(viewer: Viewer, numbers?: number[]): Promise<Map<number, number>> {
  const asked = among(numbers ?? []);
  const ofAsked = Prisma.sql`AND x.fingerprint IN (SELECT fingerprint FROM TicketCrash WHERE ticketNumber IN (
    SELECT number FROM Ticket WHERE number ${asked} OR duplicateOfNumber ${asked}))`;
  const rows = readSql<{ number: number; reports: number }>(Prisma.sql`
    WITH seen AS (SELECT DISTINCT x.fingerprint, t.number, x.commentId, o.number AS original
        FROM ${visibleCrashes(viewer)} ${numbers ? ofAsked : Prisma.empty}),
      counted AS (SELECT number, original, count(*) OVER (PARTITION BY fingerprint) AS reports FROM seen)
    SELECT number, max(reports) AS reports
    FROM (SELECT number, reports FROM counted UNION ALL SELECT original, reports FROM counted WHERE original NOT NULL)
    ${numbers ? Prisma.sql`WHERE number ${asked}` : Prisma.empty} GROUP BY number`);
  return new Map(rows.map(({ number, reports }) => [number, reports]));
}
