// This tab's triage. A change shows at once and is sent after those before it. It lives outside React, so that what is
// on its way, what can be undone and what was refused all outlast a move to another page.
import { useSyncExternalStore } from 'react';
import type { Ticket } from '@/tracker/schemas';
import { type Edit, editBetween, type Triaged, withEdit, wouldChange } from '@/tracker/triage/edits';
import { callApi, Refused, triagedOf } from './requests';

const MOST_UNDOS = 100;

interface Batch {
  numbers: number[];
  edit: Edit;
}

interface Reply {
  number: number;
  body: string;
  id?: number;
}

export interface Change {
  /** Such as "#12: Confirmed". */
  summary: string;
  edit: Edit;
  before: Triaged[];
  reply?: Reply;
}

interface State {
  /** What the portal last said of a ticket, which may be newer than the page. */
  known: ReadonlyMap<number, Triaged>;
  unsent: Batch[];
  done: Change[];
  last?: { summary: string; outcome: 'done' | 'undone' | 'overtaken' };
  /** Without a cause, the portal did not answer. */
  failures: { summary: string; cause?: string }[];
}

const AT_FIRST: State = { known: new Map(), unsent: [], done: [], failures: [] };
let state = AT_FIRST;
let sending = Promise.resolve();
const listeners = new Set<() => void>();

/** By ticket number: replies that are being written, were refused or were undone. */
export const replyDrafts = new Map<number, string>();

const askBeforeLeaving = (event: Event) => event.preventDefault();

function update(changed: Partial<State>): void {
  state = { ...state, ...changed };
  (state.unsent.length > 0 ? addEventListener : removeEventListener)('beforeunload', askBeforeLeaving);
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export const useEdits = () =>
  useSyncExternalStore(
    subscribe,
    () => state,
    () => AT_FIRST,
  );

/** The row with what has been learnt since it was read, and with the changes that are on their way. */
export function shownIn<Row extends Triaged>({ known, unsent }: State, row: Row): Row {
  const learnt = known.get(row.number);
  return unsent
    .filter(({ numbers }) => numbers.includes(row.number))
    .reduce(
      (shown, { edit }) => withEdit(shown, edit),
      learnt && learnt.updatedAt > row.updatedAt ? { ...row, ...learnt } : row,
    );
}

export function learn(tickets: Triaged[]): void {
  const known = new Map(state.known);
  for (const ticket of tickets) {
    if (ticket.updatedAt >= (known.get(ticket.number) ?? ticket).updatedAt) known.set(ticket.number, ticket);
  }
  update({ known });
}

export function reportFailure(summary: string, error: unknown): void {
  const cause = error instanceof Refused ? error.message : undefined;
  update({ last: undefined, failures: [...state.failures, { summary, cause }] });
}

export const dismissFailures = () => update({ failures: [] });

/** `first` goes before the batches, which are not sent if it fails. */
function send(summary: string, batches: Batch[], first: () => Promise<void>, onFailure: () => void): void {
  update({ unsent: [...state.unsent, ...batches] });
  sending = sending.then(async () => {
    try {
      await first();
      for (const {
        numbers,
        edit: { assignee: _, ...edit },
      } of batches) {
        const { items } = await callApi<{ items: Ticket[] }>('PATCH', '/api/v1/tickets', { numbers, edit });
        learn(items.map(triagedOf));
      }
    } catch (error) {
      onFailure();
      reportFailure(summary, error);
    }
    update({ unsent: state.unsent.filter((batch) => !batches.includes(batch)) });
  });
}

const commentsPath = ({ number }: Reply) => `/api/v1/tickets/${number}/comments`;

export function makeChange(change: Change): void {
  const { summary, edit, before, reply } = change;
  // Sent even if it seems to change nothing, as the page may be behind.
  const batches = [{ numbers: before.map(({ number }) => number), edit }];
  const isUndoable = reply || before.some((ticket) => wouldChange(ticket, edit));
  update({
    last: { summary, outcome: 'done' },
    done: isUndoable ? [...state.done, change].slice(-MOST_UNDOS) : state.done,
  });
  if (reply) replyDrafts.delete(reply.number);
  async function postReply() {
    if (reply) reply.id = (await callApi<{ id: number }>('POST', commentsPath(reply), { body: reply.body })).id;
  }
  send(summary, batches, postReply, () => {
    if (reply && !reply.id) replyDrafts.set(reply.number, reply.body);
    update({ done: state.done.filter((other) => other !== change) });
  });
}

/** Takes back the last change, except on tickets where someone has changed the same field since. */
export function undo(): Change | undefined {
  const change = state.done.at(-1);
  if (!change) return undefined;
  const { summary, edit, before, reply } = change;
  const batches = new Map<string, Batch>();
  const changed = before.filter((ticket) => wouldChange(ticket, edit));
  // A merge may have gone on to its target's original, so only its status tells whether it stands.
  const { duplicateOf: _, ...lasting } = edit;
  const standing = changed.filter((ticket) => !wouldChange(shownIn(state, ticket), lasting));
  for (const ticket of standing) {
    const back = editBetween(withEdit(ticket, edit), ticket);
    const key = JSON.stringify(back);
    batches.set(key, { edit: back, numbers: [...(batches.get(key)?.numbers ?? []), ticket.number] });
  }
  const outcome = standing.length < changed.length ? 'overtaken' : 'undone';
  update({ done: state.done.slice(0, -1), last: { summary, outcome } });
  if (reply) replyDrafts.set(reply.number, reply.body);
  async function deleteReply() {
    if (!reply?.id) return;
    await callApi('DELETE', `${commentsPath(reply)}/${reply.id}`);
    reply.id = undefined;
  }
  send(summary, [...batches.values()], deleteReply, () => update({ done: [...state.done, change] }));
  return change;
}
