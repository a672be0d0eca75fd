import type { z } from 'zod';
import { requireTrackerAccess } from '@/accounts/site-access';
import type { Viewer } from '@/accounts/viewer';
import { database } from '@/platform/database/client';
import { Prisma } from '@/platform/database/generated/client';
import { rowsOfPage } from '@/platform/lists';
import { readSql } from '@/tracker/records';
import { indexInstalled } from '@/tracker/search/index-tables';
import { COLUMNS } from '@/tracker/search/orders';
import { membersOf } from '@/tracker/search/slot-set';
import { TicketSets } from '@/tracker/search/ticket-sets';
import { STRANGER, visibleSql } from '@/tracker/visibility';
import { type Feature, type Roadmap, type roadmapQuery, STAGES } from './schemas';
import { namesVersionSql } from './spellings';

/** What is fixed in a version that is still only planned has not shipped. */
const stageSql = (planned: string[]) => Prisma.sql`CASE
  WHEN t.status IN ('wont_fix', 'duplicate') THEN NULL
  WHEN t.status = 'fixed' THEN iif(${namesVersionSql(planned)}, 'in_progress', 'shipped')
  WHEN t.status = 'in_progress' THEN 'in_progress'
  WHEN t.status = 'confirmed' OR t.fixedVersion NOT NULL THEN 'planned'
  ELSE 'wished' END`;

function featuresOf(viewer: Viewer, numbers: number[]): Feature[] {
  return readSql<Feature>(Prisma.sql`SELECT t.number, t.title, t.voteCount AS votes, t.fixedVersion, t.locked,
      EXISTS (SELECT 1 FROM Vote WHERE ticketNumber = t.number AND userId = ${viewer?.id ?? ''}) AS voted
    FROM json_each(${JSON.stringify(numbers)}) asked CROSS JOIN Ticket t ON t.number = asked.value
    WHERE ${visibleSql(STRANGER)} ORDER BY asked.key`).map((row) => ({
    ...row,
    locked: Boolean(row.locked),
    voted: Boolean(row.voted),
  }));
}

/** The public features of each stage, most voted first, and of equals the oldest. Staff see what players see. */
export async function readRoadmap(viewer: Viewer, query: z.output<typeof roadmapQuery>): Promise<Roadmap> {
  requireTrackerAccess(viewer);
  const planned = await database().release.findMany({ where: { releasedAt: null }, select: { version: true } });
  const stageOfTicket = stageSql(planned.map(({ version }) => version));
  const { skip, take } = rowsOfPage(query);
  await indexInstalled();
  const sets = new TicketSets();
  const stages = (query.stage ? [query.stage] : STAGES).map((stage) => {
    const inStage = sets.where(
      Prisma.sql`t.type = 'feature' AND ${visibleSql(STRANGER)} AND ${stageOfTicket} = ${stage}`,
    );
    const slots = membersOf(sets.order(COLUMNS.votes, -1, 1), inStage);
    const numbers = Array.from(slots.subarray(skip, skip + take), (slot) => sets.numbers[slot]!);
    return { stage, total: slots.length, items: featuresOf(viewer, numbers) };
  });
  return { stages };
}
