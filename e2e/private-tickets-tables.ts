// What is tried. Every page and GET route is read without being named here; a write must be named, or the test fails.
import { formOf } from './portal-calls';
import { canary, crashOf, PUBLIC_TITLE, READERS, RELEASE, SHARED_CRASH, TICKETS } from './private-tickets-scene';

/** Parts of the portal that store no ticket. They are read all the same, but their writes are not tried. */
export const ELSEWHERE =
  /^(\w+ \/(api\/(v1\/)?)?|app\/)(\(account\)|_lists|admin|auth|boards|events|health|instruments|metrics|people|scripts|status|traffic|views|webhooks)(?![\w-])/;

/** They never end. That of tickets has a step of its own. */
export const STREAMS = ['GET /api/v1/tickets/live', 'GET /api/v1/traffic/live'];

const SEARCHES = [
  'zq',
  'relay',
  'wires',
  '4',
  '#7',
  'is:private',
  'is:hidden',
  'label:ui',
  'label:zq*',
  'has:fixed',
  'has:assignee',
  'priority:5',
  'version:0.8*',
  'author:reporter',
  '-zq',
];
const searches = (all) => all.map((q) => new URLSearchParams({ q }).toString());
const eachTicket = Object.values(TICKETS).map((number) => `ticket=${number}`);

/** The queries that an address is read with, besides none. */
export const queriesOf = ({ files }) => ({
  '/tickets': searches(SEARCHES.slice(0, 2)),
  '/search': searches(SEARCHES.slice(0, 4)),
  '/tickets/new': [`attachment=${files.upload}&attachment=${files.file}`],
  '/tickets/charts': ['range=all&type=feature'],
  '/roadmap': ['stage=in_progress'],
  '/api/v1/tickets': [...searches(SEARCHES), 'number=4,5,6,7', 'limit=1&page=4', 'sort=votes'],
  '/api/v1/tickets/export': ['format=json', ...searches(['zq', 'is:private'])],
  '/api/v1/tickets/people': searches(['a', 'f', 'r']),
  '/api/v1/search': searches(SEARCHES),
  '/api/v1/search/suggestions': searches(['zq', 'relay', '4', 'label:', 'version:', 'fixed:', 'assignee:', 'author:']),
  '/api/v1/attachments': eachTicket,
  '/api/v1/crashes': eachTicket,
});

/** What stands for a parameter in an address that is read. */
export function valuesOf(parameter, path, { files }) {
  if (ELSEWHERE.test(`GET ${path}`)) return ['1'];
  if (parameter === 'number') return Object.values(TICKETS);
  if (parameter === 'version') return [RELEASE, `0.7-${canary('private', 'fixed')}`];
  if (path.includes('/attachments/')) return Object.values(files);
  throw new Error(`Say what stands for {${parameter}} in ${path}.`);
}

/** Reads that are sent as a POST. */
export const LOOKUPS = {
  'POST /api/v1/search/similar': () => ({ title: PUBLIC_TITLE, body: SHARED_CRASH }),
  'POST /api/v1/crashes/matches': ({ files }) => ({
    body: [SHARED_CRASH, ...Object.keys(READERS).map(crashOf)].join('\n\n'),
    attachments: Object.values(files),
  }),
};

const nothing = () => undefined;

/**
 * Writes, by what they are aimed at: a route with its body, or an action with its arguments. Each is given the secret's
 * `number`, and its `id` or `version`. They are in an order in which someone with the right could make them all.
 */
export const WRITES = {
  ticket: {
    'PATCH /api/v1/tickets': ({ number }) => ({ numbers: [number], edit: { priority: 1 } }),
    'PATCH /api/v1/tickets/{number}': () => ({ type: 'feedback' }),
    'POST /api/v1/tickets/{number}/comments': () => ({ body: 'Hello' }),
    'PUT /api/v1/tickets/{number}/vote': nothing,
    'DELETE /api/v1/tickets/{number}/vote': nothing,
    'PUT /api/v1/tickets/{number}/following': nothing,
    'DELETE /api/v1/tickets/{number}/following': nothing,
    'POST /api/v1/tickets/{number}/me-too': () => ({ version: '0.9' }),
    'POST /api/v1/inbox/read': ({ number }) => ({ numbers: [number] }),
    editTicketAction: ({ number }) => [number, { type: 'bug' }],
    voteAction: ({ number }) => [number, true],
    followAction: ({ number }) => [number, true],
    meTooAction: ({ number }) => [number, '0.9'],
    commentAction: ({ number }) => [{}, formOf({ number, body: 'Hello' })],
    fileTicketAction: ({ number }) => [{}, formOf({ sameAs: number, withComment: 'on', body: 'Hello' })],
    markReadAction: ({ number }) => [{}, formOf({ number })],
  },
  comment: {
    'PATCH /api/v1/tickets/{number}/comments/{id}': () => ({ private: true }),
    editCommentAction: ({ number, id }) => [{ number, id }, { private: true }],
    'DELETE /api/v1/tickets/{number}/comments/{id}': nothing,
    deleteCommentAction: ({ number, id }) => [{ number, id }],
  },
  file: {
    'POST /api/v1/tickets': ({ id }) => ({ type: 'bug', title: 'Mine now', attachments: [id] }),
    'PATCH /api/v1/attachments/{id}': () => ({ private: true }),
    'DELETE /api/v1/attachments/{id}': nothing,
  },
  release: {
    'PATCH /api/v1/releases/{version}': () => ({ notes: 'Hello' }),
    editNotesAction: ({ version }) => [version, { notes: 'Hello' }],
    'DELETE /api/v1/releases/{version}': nothing,
    dropPlanAction: ({ version }) => [{}, formOf({ version })],
    'POST /api/v1/releases': ({ version }) => ({ version }),
    planReleaseAction: ({ version }) => [{}, formOf({ version })],
    'POST /api/v1/releases/{version}/release': () => ({ stamp: true }),
    releaseAction: ({ version }) => [{}, formOf({ version })],
  },
};

/** They name nothing that is stored: one takes a new file, and the other, for staff, new tickets. */
export const AIMLESS = ['POST /api/v1/attachments', 'POST /api/v1/tickets/import'];

/** Who must find which canary where, so that no kind of read passes by showing nothing. */
export const SIGHTINGS = [
  ['assignee', 'page /tickets/4', 'private', 'body'],
  ['assignee', 'payload /tickets/4', 'private', 'reply'],
  ['assignee', 'page /tickets?q=zq', 'private', 'title'],
  ['assignee', 'page /search?q=zq', 'private', 'title'],
  ['assignee', 'page /inbox', 'private', 'title'],
  ['assignee', 'GET /api/v1/tickets/3/history', 'private', 'title'],
  ['assignee', 'GET /api/v1/tickets/export', 'private', 'label'],
  ['assignee', 'GET /api/v1/search/suggestions?q=version%3A', 'private', 'version'],
  ['assignee', 'GET /api/v1/crashes?ticket=1', 'private', 'title'],
  ['assignee', 'POST /api/v1/search/similar', 'private', 'title'],
  ['assignee', 'POST /api/v1/crashes/matches', 'private', 'title'],
  ['assignee', 'GET /api/v1/search?q=zq', 'private', 'title'],
  ['reporter', 'GET /api/v1/people/me/export', 'comment', 'draft'],
  ['reporter', 'page /tickets/1', 'merged', 'title'],
  ['reporter', 'page /tickets/1', 'file', 'name'],
  ['reporter', 'page /tickets/1/history', 'comment', 'draft'],
  ['staff', 'page /tickets/crashes', 'hidden', 'stack'],
  ['staff', 'page /releases/1.0', 'fix', 'title'],
  ['staff', 'page /releases', 'private', 'fixed'],
  ['admin', 'GET /api/v1/tickets/export?format=json', 'note', 'body'],
];
