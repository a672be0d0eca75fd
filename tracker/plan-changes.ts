// Works out what an edit would change, and writes nothing.
import { fieldRefusal } from '@/platform/refusal';
import type { FieldChange } from './events';
import { mergeTarget } from './merge';
import { ticketsByNumber } from './records';
import type { Ticket, TicketEdit } from './schemas';
import { noSuchTicket } from './visibility';
import { CHANGED_FIELDS } from './vocabulary';
import type { StoredTicket, Write } from './write';

export type Edit = Omit<TicketEdit, 'attachments' | 'revision'>;

export interface Plan {
  before: Ticket;
  after: Ticket;
  changes: FieldChange[];
}

const MOST_NAMES = 200;

function editedList(field: string, present: string[], all = present, added: string[] = [], removed: string[] = []) {
  const names = [...new Set([...all, ...added])].filter((name) => !removed.includes(name));
  if (names.length > Math.max(MOST_NAMES, present.length)) {
    throw fieldRefusal(field, 'invalid', `${field}: a ticket has at most ${MOST_NAMES}.`);
  }
  return names;
}

async function assigneeName({ transaction }: Write, id: string | null): Promise<string | null> {
  if (id === null) return null;
  const found = await transaction.user.findUnique({ where: { id }, select: { name: true } });
  if (!found) throw fieldRefusal('assigneeId', 'invalid', 'assigneeId: no account has this id.');
  return found.name;
}

/** A merge sets the status, and any other status undoes a merge. */
async function workflowAfter(write: Write, stored: StoredTicket, { status, duplicateOf }: Edit) {
  if (duplicateOf) {
    if (status && status !== 'duplicate') {
      throw fieldRefusal('status', 'invalid', 'status: a ticket that is merged has the status duplicate.');
    }
    const isSame = duplicateOf === stored.duplicateOfNumber;
    return {
      status: 'duplicate' as const,
      duplicateOf: isSame ? duplicateOf : await mergeTarget(write, stored, duplicateOf),
    };
  }
  if (duplicateOf === null && stored.duplicateOfNumber !== null) return { status: status ?? 'new', duplicateOf };
  if (status && status !== 'duplicate') return { status, duplicateOf: null };
  return { status: status ?? stored.status, duplicateOf: stored.duplicateOfNumber };
}

function historyText(value: Ticket[FieldChange['field']]): string | null {
  return Array.isArray(value) ? JSON.stringify(value.toSorted()) : (value?.toString() ?? null);
}

export async function planChanges(write: Write, stored: StoredTicket, edit: Edit): Promise<Plan> {
  const [seen] = await ticketsByNumber(write.actor, [stored.number], write.transaction);
  if (!seen) throw noSuchTicket();
  const before = { ...seen, duplicateOf: stored.duplicateOfNumber };
  const { addLabels, removeLabels, addVersions, removeVersions, ...fields } = edit;
  const after: Ticket = {
    ...before,
    ...Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)),
    ...(await workflowAfter(write, stored, edit)),
    labels: editedList('labels', before.labels, edit.labels, addLabels, removeLabels),
    affectedVersions: editedList(
      'affectedVersions',
      before.affectedVersions,
      edit.affectedVersions,
      addVersions,
      removeVersions,
    ),
  };
  const isReassigned = after.assigneeId !== before.assigneeId;
  if (isReassigned) after.assignee = await assigneeName(write, after.assigneeId);
  const changes = CHANGED_FIELDS.map((field) => ({
    field,
    before: historyText(before[field]),
    after: historyText(after[field]),
  }))
    // Two people can have one name.
    .filter((change) => change.before !== change.after || (change.field === 'assignee' && isReassigned));
  return { before, after, changes };
}
