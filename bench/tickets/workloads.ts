// What is asked of both trackers, and what the generated tickets say that the answer must be.
import { seededBelow } from '@/bench/random';
import { OPEN_STATUSES } from '@/tracker/vocabulary';
import { type GeneratedTicket, LABELS, PEOPLE, VOCABULARY } from './generate';
import { REPOSITORY } from './gitea';

const PAGE_SIZE = 20;

export type Tracker = 'ours' | 'gitea';
export type Form = 'page' | 'API';

export interface Call {
  path: string;
  isRight(body: string, headers: Record<string, unknown>): boolean;
}

interface Listing {
  /** All that match, newest first. */
  matches: GeneratedTicket[];
  page: number;
  words?: string;
  filter?: { state: string; label: number; author?: number };
}

function listPath(tracker: Tracker, form: Form, { page, words = '', filter }: Listing): string {
  const { state = 'all', label = -1, author = -1 } = filter ?? {};
  if (tracker === 'ours') {
    const qualifiers = `${filter ? `is:${state} label:${LABELS[label]}` : ''} ${PEOPLE[author] ? `author:${PEOPLE[author]}` : ''}`;
    const q = encodeURIComponent(`${qualifiers} ${words}`.trim());
    return `${form === 'API' ? '/api/v1' : ''}/tickets?q=${q}&sort=createdAt&limit=${PAGE_SIZE}&page=${page}`;
  }
  const shared = `issues?state=${state}&q=${words}&page=${page}`;
  return form === 'API'
    ? `/api/v1/repos/${REPOSITORY}/${shared}&type=issues&limit=${PAGE_SIZE}&labels=${LABELS[label] ?? ''}&created_by=${PEOPLE[author] ?? ''}`
    : `/${REPOSITORY}/${shared}&sort=latest&labels=${filter ? label + 1 : ''}&poster=${PEOPLE[author] ?? ''}`;
}

function listCall(tracker: Tracker, form: Form, listing: Listing): Call {
  const { matches, page } = listing;
  const shown = matches.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map((ticket) => ticket.number);
  return {
    path: listPath(tracker, form, listing),
    isRight(body, headers) {
      if (form === 'page') {
        const linked = Array.from(body.matchAll(/href="[^"]*\/(?:tickets|issues)\/(\d+)"/g), ([, number]) => number);
        return `${[...new Set(linked)]}` === `${shown}`;
      }
      const json = JSON.parse(body);
      const { items, total } = tracker === 'ours' ? json : { items: json, total: Number(headers['x-total-count']) };
      return total === matches.length && `${items.map(({ number }: GeneratedTicket) => number)}` === `${shown}`;
    },
  };
}

/** Words that are the start of no other, so that both trackers mean the same by them. */
function searchableWords(): string[] {
  const sorted = VOCABULARY.toSorted();
  const isAmbiguous = (word: string) =>
    VOCABULARY.slice(0, 200).some((other) => other !== word && word.startsWith(other) && other.length > 2);
  const starts = new Set(sorted.filter((word, place) => sorted[place + 1]?.startsWith(word)));
  return VOCABULARY.filter((word) => word.length > 4 && !starts.has(word) && !isAmbiguous(word));
}

function ticketsByWord(newestFirst: GeneratedTicket[]): Map<string, GeneratedTicket[]> {
  const found = new Map(VOCABULARY.map((word) => [word, [] as GeneratedTicket[]]));
  for (const ticket of newestFirst) {
    const text = [ticket.title, ticket.body, ...ticket.comments.map((comment) => comment.body)].join(' ');
    const words = text.match(/[A-Za-z][a-z]*/g)!.map((word) => word.toLowerCase());
    for (const word of new Set(words)) found.get(word)?.push(ticket);
  }
  return found;
}

/** For each workload, a source of varied calls. Both trackers get the same sequence. */
export function workloadsOf(tickets: GeneratedTicket[]) {
  const newestFirst = tickets.toReversed();
  const filters = ['open', 'closed'].flatMap((state) => {
    const inState = newestFirst.filter(
      ({ status }) => OPEN_STATUSES.some((open) => open === status) === (state === 'open'),
    );
    return LABELS.flatMap((_, label) => {
      const labelled = inState.filter(({ labels }) => labels.includes(label));
      return [undefined, ...PEOPLE.keys()].map((author) => ({
        filter: { state, label, author },
        matches: author === undefined ? labelled : labelled.filter((ticket) => ticket.author === author),
      }));
    });
  });
  const words = searchableWords();
  let byWord: Map<string, GeneratedTicket[]> | undefined;

  const lists =
    (choose: (below: (limit: number) => number) => Omit<Listing, 'page'>) => (tracker: Tracker, form: Form) => {
      // Another seed for each form, so that the second does not repeat the searches of the first.
      const below = seededBelow(form === 'page' ? 1 : 2);
      return () => {
        const listing = choose(below);
        // Half of the calls want the first page, and the others any page.
        const page = below(2) === 0 ? 1 : 1 + below(Math.ceil(listing.matches.length / PAGE_SIZE));
        return listCall(tracker, form, { ...listing, page });
      };
    };
  return {
    List: lists(() => ({ matches: newestFirst })),
    'Filtered list': lists((below) => filters[below(filters.length)]!),
    Search: lists((below) => {
      byWord ??= ticketsByWord(newestFirst);
      // One in four is among the hundred most frequent words.
      const word = words[below(below(4) === 0 ? 100 : words.length)]!;
      return { words: word, matches: byWord.get(word)! };
    }),
    'One ticket'(tracker: Tracker, form: Form) {
      const below = seededBelow(3);
      const folder = tracker === 'ours' ? '/tickets' : `${form === 'API' ? '/repos' : ''}/${REPOSITORY}/issues`;
      return (): Call => {
        const { number, title, comments } = tickets[below(tickets.length)]!;
        const texts = [title, ...(form === 'page' ? comments.map((comment) => comment.body) : [])];
        return {
          path: `${form === 'API' ? '/api/v1' : ''}${folder}/${number}`,
          isRight: (body) => texts.every((text) => body.includes(text)),
        };
      };
    },
  };
}
