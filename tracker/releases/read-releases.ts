// Changelogs and their counts are read as a stranger, so they are the same for everyone and safe to pass on.

import { requireTrackerAccess } from '@/accounts/site-access';
import { requireRole, type Viewer } from '@/accounts/viewer';
import { database } from '@/platform/database/client';
import { Prisma } from '@/platform/database/generated/client';
import { Refusal } from '@/platform/refusal';
import { settings } from '@/platform/settings';
import { compareVersions } from '@/tracker/crashes/versions';
import { mayTriage } from '@/tracker/permissions';
import { readSql } from '@/tracker/records';
import { STRANGER, visibleSql } from '@/tracker/visibility';
import type { TicketType } from '@/tracker/vocabulary';
import { changelogMarkdown, entriesOf, IS_PART_OF_RELEASE, isFixed } from './changelog';
import type { Release, ReleaseSummary } from './schemas';
import { namesVersionSql, versionKey } from './spellings';

export const UNVERSIONED = { status: 'fixed', fixedVersion: null } as const;

const uncounted = () => ({ fixed: { feature: 0, bug: 0, feedback: 0 }, open: 0 });

/** By key: every record, and the versions that the tickets passing `which` name. */
async function summariesOf(viewer: Viewer, which: Prisma.Sql): Promise<Map<string, ReleaseSummary>> {
  requireTrackerAccess(viewer);
  const isStaff = mayTriage(viewer);
  const summaries = new Map<string, ReleaseSummary>();
  for (const { version, releasedAt, notes, revision } of await database().release.findMany()) {
    const text = releasedAt || isStaff ? { notes, revision } : { notes: '', revision: 0 };
    const state = releasedAt ? 'released' : 'planned';
    summaries.set(versionKey(version), { version, state, releasedAt, ...text, ...uncounted() });
  }
  const groups = readSql<{ version: string; type: TicketType; fixed: number; open: number }>(Prisma.sql`
    SELECT t.fixedVersion AS version, t.type, sum(t.status = 'fixed' AND ${visibleSql(STRANGER)}) AS fixed,
      sum(t.status <> 'fixed' AND ${visibleSql(STRANGER)}) AS open
    FROM Ticket t WHERE ${which} AND ${IS_PART_OF_RELEASE} AND ${visibleSql(isStaff ? viewer : STRANGER)}
    GROUP BY 1, 2 ORDER BY 1`);
  for (const { version, type, fixed, open } of groups) {
    const named: ReleaseSummary = { version, state: 'named', releasedAt: null, notes: '', revision: 0, ...uncounted() };
    const summary = summaries.get(versionKey(version)) ?? named;
    summary.fixed[type] += fixed;
    summary.open += open;
    summaries.set(versionKey(version), summary);
  }
  return summaries;
}

/** The highest version first. */
export async function listReleases(viewer: Viewer): Promise<ReleaseSummary[]> {
  const summaries = await summariesOf(viewer, Prisma.sql`t.fixedVersion NOT NULL`);
  return [...summaries.values()].sort((a, b) => compareVersions(b.version, a.version));
}

export async function readSummary(viewer: Viewer, version: string): Promise<ReleaseSummary> {
  const summary = (await summariesOf(viewer, namesVersionSql([version]))).get(versionKey(version));
  if (!summary) throw new Refusal('notFound', 'There is no such version.');
  return summary;
}

export async function readRelease(viewer: Viewer, version: string): Promise<Release> {
  const summary = await readSummary(viewer, version);
  const entries = await entriesOf(STRANGER, version);
  const changelog = entries.filter(isFixed);
  const shown = new Set(entries.map(({ number }) => number));
  return {
    ...summary,
    changelog,
    remaining: entries.filter((entry) => !isFixed(entry)),
    markdown: changelogMarkdown(summary.version, summary.notes, changelog, settings.origin),
    ...(mayTriage(viewer) && { withheld: (await entriesOf(viewer, version)).filter((one) => !shown.has(one.number)) }),
  };
}

/** How many tickets a release would stamp. */
export function countUnversioned(viewer: Viewer): Promise<number> {
  requireRole(viewer, 'staff');
  return database().ticket.count({ where: UNVERSIONED });
}
