// Every page and GET route is read without being named here. These are the ones that need more than their address.
import { DAY_MS } from '@/platform/days';
import type { Call, Sent } from './call';
import type { Filled } from './fill';
import { type Size, TESTER, versionOf } from './sizes';

/** The widest range that holds only what was filled. */
const MONTH = 'range=30d';

const QUERIES: Record<string, string> = {
  'page /search': 'q=wire+board',
  'page /traffic': MONTH,
  'page /traffic/requests': MONTH,
  'GET /api/v1/search': 'q=wire+board',
  'GET /api/v1/search/suggestions': 'q=label:s',
  'GET /api/v1/tickets/people': 'q=per',
  'GET /api/v1/instruments/{id}/file': 'path=a.sfz',
  'GET /api/v1/traffic': MONTH,
  'GET /api/v1/traffic/live': MONTH,
  'GET /api/v1/traffic/requests': MONTH,
  'GET /api/v1/traffic/breakdowns/{name}': MONTH,
  'GET /api/v1/admin/retention/preview': 'days=14',
};

/** Other uses of an address that cost something else. */
const VARIANTS: Record<string, string[]> = {
  'page /tickets': ['q=wire+label:saves'],
  'page /traffic': [`${MONTH}&filter=browser%3DFirefox`],
  'GET /api/v1/tickets/export': ['format=json'],
  'GET /api/v1/boards': ['q=wire'],
  'GET /api/v1/admin/audit': ['q=person+1'],
};

/** They are read in the story that stores what they show. */
const READ_BY_WRITES = /data-sets\/\{name\}|tickets\/live/;

export function reads(names: string[], call: Call, filled: Filled, size: Size) {
  const { ticket, attachment, board, instrument } = filled;
  const values: Record<string, string | number> = {
    tickets: ticket,
    triage: ticket,
    attachments: attachment,
    boards: board,
    instruments: instrument,
    people: TESTER,
    releases: versionOf(size.releases - 2),
    versions: 1,
    breakdowns: 'path',
  };
  const lastMonth = new URLSearchParams({
    from: new Date(Date.now() - 30 * DAY_MS).toISOString(),
    to: new Date().toISOString(),
  }).toString();
  const special: Record<string, Sent> = {
    'page /sign-in': { isVisitor: true },
    'page /sign-up': { isVisitor: true },
    'page /account/deleted': { isVisitor: true },
    'page /_not-found': { status: 404 },
    'GET /api/v1/[[...unknown]]': { status: 404 },
    'GET /api/auth/unsubscribe': { status: 307 },
    'GET /api/v1/attachments': { query: `ticket=${ticket}` },
    'GET /api/v1/events': { query: lastMonth },
    'GET /api/v1/events/timeline': { query: lastMonth },
    'GET /api/v1/traffic/live': { untilEvent: async () => {} },
  };
  return names
    .filter((name) => /^(page|GET) /.test(name) && !READ_BY_WRITES.test(name))
    .flatMap((name) => {
      const at = [...name.matchAll(/(\w+)\/\{/g)].map(([, list]) => values[list!] ?? '');
      return [
        () => call(name, { at, query: QUERIES[name], ...special[name] }),
        ...(VARIANTS[name] ?? []).map((query) => () => call(`${name} ?${decodeURIComponent(query)}`, { query })),
      ];
    });
}
