import type { Viewer } from '@/accounts/viewer';
import { Prisma } from '@/platform/database/generated/client';
import { searchOf, type TicketQuery } from '@/tracker/ticket-query';
import { commentVisibleSql, visibleSql } from '@/tracker/visibility';
import { indexInstalled } from './index-tables';
import { slotsInOrder } from './orders';
import { FILTERS, type Searcher, sortingOf } from './qualifiers';
import { both, either, has, NO_SLOTS, type SlotSet, setOf, sizeOf, without } from './slot-set';
import type { Sorting } from './sorting';
import { type Clause, chosenValues, parseSearch } from './syntax';
import { indexStaleText } from './text-index';
import { TicketSets } from './ticket-sets';
import { idWord, phraseQuery } from './words';

/** Where one word or phrase is found. Each place is read only if it is asked for. */
function placesOf({ values: [text = ''], isQuoted }: Clause, { sets, viewer }: Searcher) {
  const phrase = phraseQuery(text, isQuoted);
  if (!phrase) return undefined;
  const inTickets = (query: string) =>
    setOf(sets.found(Prisma.sql`SELECT rowid number FROM SearchTickets WHERE SearchTickets MATCH ${query}`));
  const inComments = Prisma.sql`SELECT c.ticketNumber number FROM SearchComments CROSS JOIN Comment c
    ON c.id = SearchComments.rowid WHERE SearchComments MATCH ${phrase} AND (${commentVisibleSql(viewer)})`;
  const numbered = setOf(sets.slotsOf(/^#?\d{1,9}$/.test(text) ? [Number(text.replace('#', ''))] : []));
  const id = () => either(numbered, inTickets(`externalId : "${idWord(text)}"`));
  const title = () => either(id(), inTickets(`title : ${phrase}`));
  const body = () => either(id(), inTickets(`{title body} : ${phrase}`));
  return { id, title, body, anywhere: () => either(body(), setOf(sets.found(inComments))) };
}

/** The order that a search asks for, or else the newest first. */
export function sortingOfSearch(search: string): Sorting {
  const value = chosenValues(search, 'sort').at(-1);
  return value ? sortingOf(value) : { sort: 'number' };
}

export interface Matches {
  total: number;
  slots: SlotSet;
  sorting: Sorting;
  /** Ticket numbers, in the query's order. */
  numbers(skip: number, take: number): number[];
}

/** The members of each group in turn, each in the order of `slots`. */
function pick(groups: SlotSet[], slots: Int32Array, skip: number, take: number): number[] {
  const picked: number[] = [];
  let toSkip = skip;
  for (const group of groups) {
    let left = sizeOf(group);
    for (let place = 0; left > 0 && place < slots.length && picked.length < take; place++) {
      if (!has(group, slots[place]!)) continue;
      left--;
      if (toSkip > 0) toSkip--;
      else picked.push(slots[place]!);
    }
  }
  return picked;
}

/** The tickets that the viewer may see and that pass the query. */
export async function matchTickets(viewer: Viewer, query: TicketQuery, now = new Date()): Promise<Matches> {
  const search = searchOf(query);
  const clauses = parseSearch(search);
  const texts = clauses.filter((clause) => !clause.qualifier && clause.values[0]);
  const sorting = sortingOfSearch(search);
  await (texts.length > 0 ? indexStaleText() : indexInstalled());

  const sets = new TicketSets();
  const searcher = { viewer, sets, timezone: query.timezone ?? 'UTC', nowMs: +now };
  let matching = sets.where(visibleSql(viewer));
  const narrow = (set: SlotSet, isNegated = false) => {
    matching = (isNegated ? without : both)(matching, set);
  };

  for (const { qualifier, values, isNegated } of clauses) {
    if (!qualifier || qualifier === 'sort' || values.length === 0) continue;
    narrow(values.map((value) => FILTERS[qualifier](value, searcher)).reduce(either), isNegated);
  }

  const words = texts.flatMap((clause) => {
    const places = placesOf(clause, searcher);
    return places ? { ...places, isNegated: clause.isNegated } : [];
  });
  // Signs are passed over beside words, but are no search for everything.
  if (texts.length > 0 && words.length === 0) narrow(NO_SLOTS);
  for (const { anywhere, isNegated } of words) narrow(anywhere(), isNegated);

  /** Relevance is where the words stand. It uses no statistics, which the tickets of others would shift. */
  function byRelevance(): SlotSet[] {
    const wanted = words.filter((word) => !word.isNegated);
    const nested = (['id', 'title', 'body'] as const).map((place) =>
      wanted.reduce((set, word) => both(set, word[place]()), matching),
    );
    return [...nested, matching].map((set, rank) => without(set, nested[rank - 1] ?? NO_SLOTS));
  }

  const groups = sorting.sort === 'relevance' ? byRelevance() : [matching];
  const slots = slotsInOrder(sets, sorting);
  return {
    total: sizeOf(matching),
    slots: matching,
    sorting,
    numbers: (skip, take) => pick(groups, slots, skip, take).map((slot) => sets.numbers[slot]!),
  };
}
