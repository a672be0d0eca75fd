import { maySeeTracker } from '@/accounts/site-access';
import type { Viewer } from '@/accounts/viewer';
import { DRUMS, PROGRAMS, WAVES } from '@/audio/bank';
import { listUploads } from '@/gallery/instruments/read-uploads';
import { listBoards } from '@/gallery/list-boards';
import { folded } from '@/platform/lists';
import { isRefusal } from '@/platform/refusal';
import { listTickets } from '@/tracker/list-tickets';
import type { Findings, SearchQuery } from './schemas';

/** The catalogue names the example boards, in the reader's language. */
export interface NamedExample {
  id: string;
  title: string;
  text: string;
}

const BANK = [...PROGRAMS, ...WAVES, ...DRUMS].map(({ id, name }) => ({ id, title: name, words: folded(name, id) }));

const holdsAll = (search: string) => {
  const words = folded(search).split(' ');
  return (text: string) => words.every((word) => text.includes(word));
};

const firstOf = <Item>(items: Item[], limit: number) => ({
  items: items.slice(0, limit),
  hasMore: items.length > limit,
});

async function findTickets(viewer: Viewer, { q, limit }: SearchQuery): Promise<Findings['tickets']> {
  if (!maySeeTracker(viewer)) return firstOf([], limit);
  try {
    const { items, total } = await listTickets(viewer, { q, sort: 'relevance', page: 1, limit });
    return { items: items.map(({ number, title, status }) => ({ number, title, status })), hasMore: total > limit };
  } catch (error) {
    // Such as a qualifier that is half typed.
    if (!isRefusal(error) || error.kind !== 'invalid') throw error;
    return { items: [], hasMore: false, problem: error.message };
  }
}

async function findBoards(viewer: Viewer, { q, limit }: SearchQuery, examples: NamedExample[]) {
  const query = { q, sort: 'newest', page: 1, limit: limit + 1 } as const;
  const own = viewer ? (await listBoards(viewer, { ...query, mine: true })).items : [];
  const shared = (await listBoards(viewer, query)).items.filter(({ id }) => !own.some((board) => board.id === id));
  const matches = holdsAll(q);
  const boards = [
    ...examples.filter(({ title, text }) => matches(folded(title, text))).map(({ id, title }) => ({ id, title })),
    ...[...own, ...shared].map(({ id, title, version, owner }) => ({ id, title, version, owner })),
  ];
  // One that is named so comes before one that only mentions the words.
  boards.sort((a, b) => Number(matches(folded(b.title))) - Number(matches(folded(a.title))));
  return firstOf(boards, limit);
}

async function findInstruments(viewer: Viewer, { q, limit }: SearchQuery) {
  const { items } = await listUploads(viewer, { q, page: 1, limit: limit + 1 });
  const matches = holdsAll(q);
  const instruments = [
    ...items.map(({ id, title, owner }) => ({ id, title, owner })),
    ...BANK.filter(({ words }) => matches(words)).map(({ id, title }) => ({ id, title })),
  ];
  return firstOf(instruments, limit);
}

/** The best few of each kind. Each comes from its own list, and so follows that list's rule of who sees what. */
export async function searchEverything(
  viewer: Viewer,
  query: SearchQuery,
  examples: NamedExample[],
): Promise<Findings> {
  return {
    tickets: await findTickets(viewer, query),
    boards: await findBoards(viewer, query, examples),
    instruments: await findInstruments(viewer, query),
  };
}
