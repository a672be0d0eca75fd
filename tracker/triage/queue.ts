import { requireRole, type Viewer } from '@/accounts/viewer';
import { Prisma } from '@/platform/database/generated/client';
import { type ListPage, rowsOfPage } from '@/platform/lists';
import { ticketsByNumber } from '@/tracker/records';
import { matchTickets } from '@/tracker/search/match-tickets';
import { COLUMNS, slotsInOrder } from '@/tracker/search/orders';
import { both, either, has, membersOf, type SlotSet, setOf, sizeOf } from '@/tracker/search/slot-set';
import { chosenValues } from '@/tracker/search/syntax';
import { TicketSets } from '@/tracker/search/ticket-sets';
import { searchOf } from '@/tracker/ticket-query';
import { isClosed, STATUSES } from '@/tracker/vocabulary';
import { type CrashSignals, crashSignals } from './crash-signals';
import type { QueueQuery, RankedTicket } from './schemas';

/** Votes and crashes earn theirs each time they double, so that a crowd can lift a ticket but not bury the rest. */
const POINTS = { priority: 10, unsetPriority: 25, votes: 5, crashes: 8, regression: 40, answered: 15 };

const ACCEPTED = Prisma.sql`t.status IN ('confirmed', 'in_progress')`;
const UNDECIDED = Prisma.sql`t.status = 'new' OR ${ACCEPTED} AND t.priority IS NULL`;
/** Of all who are not staff, only the reporter moves a ticket out of `needs_info`, by answering. */
const ANSWERED = Prisma.sql`t.status = 'new' AND (
  SELECT h.before = 'needs_info' AND h.authorId = t.authorId AND (SELECT role FROM User WHERE id = h.authorId) = 'tester'
  FROM TicketChange h WHERE h.ticketNumber = t.number AND h.field = 'status' ORDER BY h.id DESC LIMIT 1)`;

/** The open tickets of each crash that has returned. If nobody has it in hand or has declined it, the fixed one. */
function regressionsOf(sets: TicketSets, { returned }: CrashSignals): SlotSet {
  const stages = sets.column(COLUMNS.status);
  const statusOf = (slot: number) => STATUSES[stages[slot] ?? 0] ?? 'new';
  const slots = returned.flatMap(({ fixedBy, numbers }) => {
    const showing = [...sets.slotsOf([fixedBy, ...numbers])];
    const open = showing.filter((slot) => !isClosed(statusOf(slot)));
    if (open.length > 0 || showing.some((slot) => statusOf(slot) === 'wont_fix')) return open;
    return showing.slice(0, 1).filter((slot) => statusOf(slot) === 'fixed');
  });
  return setOf(Int32Array.from(slots));
}

/** Highest first, and equal ones in the order given. Scores are few and whole, so no two tickets are compared. */
function byScore(slots: Int32Array, scoreOf: (slot: number) => number, most: number): number[] {
  const scoring: number[][] = [];
  for (const slot of slots) {
    const score = scoreOf(slot);
    scoring[score] ??= [];
    if (scoring[score].length < most) scoring[score].push(slot);
  }
  return scoring.reverse().flat();
}

/** The tickets that wait for staff and pass the query, the most pressing first and then the oldest. */
export async function listQueue(viewer: Viewer, query: QueueQuery): Promise<ListPage<RankedTicket>> {
  const staff = requireRole(viewer, 'staff');
  const signals = await crashSignals(staff);
  const matches = await matchTickets(staff, query);

  const sets = new TicketSets();
  const [priorities, votes] = [sets.column(COLUMNS.priority), sets.column(COLUMNS.votes)];
  const [answered, regressions] = [sets.where(ANSWERED), regressionsOf(sets, signals)];
  const waiting =
    query.queue === 'fix'
      ? sets.where(ACCEPTED)
      : either(sets.where(UNDECIDED), both(regressions, sets.where(Prisma.sql`t.status = 'fixed'`)));
  const listed = both(waiting, matches.slots);

  const crashesOf = (slot: number) => signals.counts.get(sets.numbers[slot] ?? 0) ?? 0;
  function scoreOf(slot: number): number {
    const priority = priorities[slot] ?? Number.NaN;
    return Math.round(
      (Number.isNaN(priority) ? POINTS.unsetPriority : POINTS.priority * priority) +
        POINTS.votes * Math.log2(1 + (votes[slot] ?? 0)) +
        POINTS.crashes * Math.log2(1 + crashesOf(slot)) +
        (has(regressions, slot) ? POINTS.regression : 0) +
        (has(answered, slot) ? POINTS.answered : 0),
    );
  }

  const { skip, take } = rowsOfPage(query);
  const isSorted = chosenValues(searchOf(query), 'sort').length > 0;
  const inOrder = membersOf(slotsInOrder(sets, isSorted ? matches.sorting : { sort: 'number', order: 'asc' }), listed);
  const page = (isSorted ? inOrder : byScore(inOrder, scoreOf, skip + take)).slice(skip, skip + take);
  const numbers = Array.from(page, (slot) => sets.numbers[slot] ?? 0);

  const items = (await ticketsByNumber(staff, numbers)).map(({ body: _, ...ticket }) => {
    const slot = page[numbers.indexOf(ticket.number)] ?? 0;
    const reasons: RankedTicket['reasons'] = has(regressions, slot) ? ['regression'] : [];
    if (ticket.status === 'new') reasons.push(has(answered, slot) ? 'answered' : 'new');
    else if (ticket.priority === null && !isClosed(ticket.status)) reasons.push('unprioritised');
    return { ...ticket, score: scoreOf(slot), crashes: crashesOf(slot), reasons };
  });
  return { items, total: sizeOf(listed) };
}
