// BM25 for the title and for the whole text, each scaled to its best score and summed, with recent tickets raised.
// All statistics come from the tickets that the viewer may see, so that private ones do not shift the order.
import { z } from 'zod';
import type { Viewer } from '@/accounts/viewer';
import { Prisma } from '@/platform/database/generated/client';
import { DAY_MS } from '@/platform/days';
import { parseInput } from '@/platform/parse-input';
import { readTicket } from '@/tracker/read-ticket';
import { ticketsByNumber } from '@/tracker/records';
import type { Ticket } from '@/tracker/schemas';
import { visibleSql } from '@/tracker/visibility';
import { COLUMNS } from './orders';
import { between, both, either, has, membersOf, type SlotSet, sizeOf } from './slot-set';
import { COMPARED_CHARACTERS, FREQUENCIES, termsOf, termToken } from './terms';
import { indexStaleText } from './text-index';
import { TicketSets } from './ticket-sets';

/** BM25's usual k1 and b. */
const SATURATION = 1.2;
const LENGTH_EFFECT = 0.75;
const RECENCY_BONUS = 0.5;
const RECENCY_MS = 90 * DAY_MS;
const MOST_TERMS = 150;

const LENGTH = Prisma.raw(`octet_length(t.title) + min(octet_length(t.body), ${COMPARED_CHARACTERS})`);

export const similarLimit = z.object({ limit: z.coerce.number().int().min(1).max(50).default(10) });
export const similarDraft = similarLimit.extend({
  title: z.string().default(''),
  body: z.string().default('').describe(`Its first ${COMPARED_CHARACTERS} characters count`),
});
type Draft = z.output<typeof similarDraft>;

/** Two scores for each slot: by the terms of the draft's title, and by all its terms. */
function scoresOf(sets: TicketSets, pool: SlotSet, { title, body }: Draft) {
  const lengths = sets.column(LENGTH);
  const poolSize = sizeOf(pool);
  let totalLength = 0;
  for (let slot = 0; slot < lengths.length; slot++) if (has(pool, slot)) totalLength += lengths[slot]!;
  const perCharacter = (SATURATION * LENGTH_EFFECT * poolSize) / totalLength;

  const [byTitle, byText] = [new Float64Array(lengths.length), new Float64Array(lengths.length)];
  const titleTerms = new Set(termsOf(title));
  for (const term of [...new Set([...titleTerms, ...termsOf(body)])].slice(0, MOST_TERMS)) {
    const holders = FREQUENCIES.map((frequency) => {
      const token = `"${termToken(term, frequency)}"`;
      const slots = sets.found(Prisma.sql`SELECT rowid number FROM SearchTerms WHERE SearchTerms MATCH ${token}`);
      return membersOf(slots, pool);
    });
    const count = holders.reduce((sum, slots) => sum + slots.length, 0);
    const rarity = Math.log(1 + (poolSize - count + 0.5) / (count + 0.5));
    const isInTitle = titleTerms.has(term);
    for (const [place, frequency] of FREQUENCIES.entries()) {
      const fixedPart = frequency + SATURATION * (1 - LENGTH_EFFECT);
      for (const slot of holders[place]!) {
        const score = (rarity * frequency) / (fixedPart + perCharacter * lengths[slot]!);
        byText[slot]! += score;
        if (isInTitle) byTitle[slot]! += score;
      }
    }
  }
  return { byTitle, byText };
}

function bestNumbers(sets: TicketSets, pool: SlotSet, draft: Draft, atMs: number): number[] {
  const { byTitle, byText } = scoresOf(sets, pool, draft);
  const [titleScale = 1, textScale = 1] = [byTitle, byText].map(
    (scores) => scores.reduce((most, score) => Math.max(most, score), 0) || 1,
  );
  const created = sets.column(COLUMNS.createdAt);
  const best: { number: number; score: number }[] = [];
  for (let slot = 0; slot < byText.length; slot++) {
    if (!byText[slot]) continue;
    const recency = 1 + RECENCY_BONUS * Math.exp(Math.min(created[slot]! - atMs, 0) / RECENCY_MS);
    const score = (byTitle[slot]! / titleScale + byText[slot]! / textScale) * recency;
    if (score < (best[draft.limit - 1]?.score ?? 0)) continue;
    best.push({ number: sets.numbers[slot]!, score });
    best.sort((a, b) => b.score - a.score || b.number - a.number).splice(draft.limit);
  }
  return best.map(({ number }) => number);
}

/** The tickets most like one that is being written, best first. */
export async function similarTickets(viewer: Viewer, input: unknown, now = new Date()): Promise<Ticket[]> {
  const draft = parseInput(similarDraft, input);
  await indexStaleText();
  const sets = new TicketSets();
  return ticketsByNumber(viewer, bestNumbers(sets, sets.where(visibleSql(viewer)), draft, +now));
}

/** Of the tickets created before that one, those most like it. */
export async function ticketsSimilarTo(viewer: Viewer, number: number | string, limit: number): Promise<Ticket[]> {
  const ticket = await readTicket(viewer, number);
  await indexStaleText();
  const sets = new TicketSets();
  const [created, atMs] = [sets.column(COLUMNS.createdAt), +ticket.createdAt];
  const tiedBefore = both(between(created, atMs, atMs), between(sets.column(COLUMNS.number), 0, ticket.number - 1));
  const earlier = both(sets.where(visibleSql(viewer)), either(between(created, -Infinity, atMs - 1), tiedBefore));
  return ticketsByNumber(viewer, bestNumbers(sets, earlier, { ...ticket, limit }, atMs));
}
