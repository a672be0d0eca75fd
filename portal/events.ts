import { z } from 'zod';
import { OPERATOR, requireRole, type Viewer } from '@/accounts/viewer';
import type { Range } from '@/analytics/time-range';
import { timeInput, timeZoneInput } from '@/analytics/traffic-query';
import { visibleTo } from '@/gallery/access';
import { database } from '@/platform/database/client';
import type { Event } from '@/platform/database/generated/client';
import { DAY_MS, MINUTE_MS } from '@/platform/days';
import { parseQuery } from '@/platform/lists';
import { line, parseInput } from '@/platform/parse-input';
import { Refusal } from '@/platform/refusal';

const RETRY_MS = 5 * MINUTE_MS;
const MOST_LISTED = 500;
const MOST_BOARD_MARKERS = 12;

export const newEvent = z.strictObject({
  title: line(200),
  kind: z.enum(['note', 'deploy']).default('deploy'),
  at: timeInput.optional().describe('ISO 8601; now by default'),
  timezone: timeZoneInput.describe('For a time without an offset'),
  url: z
    .url({ protocol: /^https?$/ })
    .max(2000)
    .optional()
    .describe('Such as the commit or the build'),
  key: line(200).optional().describe("Such as the build's id. Sending the same key again adds nothing"),
});

export const trafficEvent = z.object({
  id: z.string(),
  at: z.iso.datetime(),
  kind: z.enum(['note', 'deploy', 'release', 'board']),
  title: z.string(),
  url: z.string().nullable(),
  more: z.int().describe('How many other boards were shared at about that time'),
});
export type TrafficEvent = z.output<typeof trafficEvent>;

const shown = ({ id, at, kind, title, url }: Event): TrafficEvent => ({
  id: String(id),
  at: at.toISOString(),
  kind,
  title,
  url,
  more: 0,
});

/** A retry gets the first event back: one with its key, or without a key the same event at the same time or just now. */
export async function addEvent(viewer: Viewer, input: unknown, now = new Date()) {
  const { id } = requireRole(viewer, 'staff');
  const { at: givenAt, timezone, key, ...content } = parseInput(newEvent, input);
  const at = givenAt ? new Date(givenAt(timezone)) : now;
  const earliest = givenAt ? at : new Date(now.getTime() - RETRY_MS);
  return database().$transaction(async (transaction) => {
    const where = key ? { key } : { ...content, url: content.url ?? null, at: { gte: earliest, lte: at } };
    const earlier = await transaction.event.findFirst({ where });
    if (earlier && earlier.title !== content.title) {
      throw new Refusal('conflict', `That key belongs to the event "${earlier.title}". Give each event its own.`);
    }
    const authorId = id === OPERATOR.id ? null : id;
    const event = earlier ?? (await transaction.event.create({ data: { ...content, at, key, authorId } }));
    return { event: shown(event), isNew: !earlier };
  });
}

export async function deleteEvent(viewer: Viewer, id: string): Promise<void> {
  requireRole(viewer, 'staff');
  const deleted = /^\d{1,9}$/.test(id) && (await database().event.deleteMany({ where: { id: Number(id) } })).count > 0;
  if (!deleted) throw new Refusal('notFound', 'There is no such note or deploy.');
}

const during = ({ fromMs, toMs }: Range) => ({ gte: new Date(fromMs), lt: new Date(toMs) });
const sharedDuring = (range: Range) => ({ ...visibleTo(null, 'gallery'), createdAt: during(range) });

export const byTime = (events: TrafficEvent[]) => events.toSorted((a, b) => a.at.localeCompare(b.at));

/** The latest notes, deploys and releases of a range. */
export async function teamEvents(range: Range): Promise<TrafficEvent[]> {
  const take = MOST_LISTED;
  const events = await database().event.findMany({ where: { at: during(range) }, orderBy: { at: 'desc' }, take });
  const releases = await database().release.findMany({
    where: { releasedAt: during(range) },
    select: { version: true, releasedAt: true },
    orderBy: { releasedAt: 'desc' },
    take,
  });
  const released = releases.map(({ version, releasedAt }) => ({
    id: `release:${version}`,
    at: (releasedAt as Date).toISOString(),
    kind: 'release' as const,
    title: version,
    url: null,
    more: 0,
  }));
  return byTime([...events.map(shown), ...released]);
}

/** The latest public boards of a range. The oldest of them tells how many were left out. */
export async function sharedBoards(range: Range, take: number): Promise<TrafficEvent[]> {
  const where = sharedDuring(range);
  const select = { id: true, title: true, createdAt: true };
  const boards = await database().board.findMany({ where, select, orderBy: { createdAt: 'desc' }, take });
  const more = boards.length < take ? 0 : (await database().board.count({ where })) - take;
  return boards.reverse().map(({ id, title, createdAt }, index) => ({
    id: `board:${id}`,
    at: createdAt.toISOString(),
    kind: 'board',
    title,
    url: `/boards/${id}`,
    more: index === 0 ? more : 0,
  }));
}

/** In a busy gallery one board stands for its neighbours in time, so that the boards do not bury the chart. */
async function boardMarkers(range: Range): Promise<TrafficEvent[]> {
  const all = await sharedBoards(range, MOST_BOARD_MARKERS);
  if (!all[0]?.more) return all;
  const edge = (part: number) => Math.round(range.fromMs + ((range.toMs - range.fromMs) * part) / MOST_BOARD_MARKERS);
  return (
    await Promise.all(all.map((_, part) => sharedBoards({ fromMs: edge(part), toMs: edge(part + 1) }, 1)))
  ).flat();
}

export const rangeInput = z.object({
  from: timeInput.optional().describe('30 days before `to` by default'),
  to: timeInput.optional().describe('Not included; now by default'),
  timezone: timeZoneInput,
});

export function rangeOf(query: URLSearchParams): Range {
  const { from, to, timezone } = parseQuery(rangeInput, query);
  const toMs = to?.(timezone) ?? Date.now() + 1;
  const fromMs = from?.(timezone) ?? toMs - 30 * DAY_MS;
  if (fromMs >= toMs) throw new Refusal('invalid', 'The range is empty: "from" must come before "to".');
  return { fromMs, toMs };
}

export async function listEvents(viewer: Viewer, range: Range): Promise<TrafficEvent[]> {
  requireRole(viewer, 'staff');
  return byTime([...(await teamEvents(range)), ...(await boardMarkers(range))]);
}
