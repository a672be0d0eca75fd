// What an edit will do to a ticket, and what takes it back, worked out in the browser before the portal answers.
import type { Ticket } from '@/tracker/schemas';

const PLAIN_FIELDS = ['type', 'priority', 'assigneeId', 'fixedVersion', 'private', 'hidden', 'locked'] as const;
const LISTS = [
  { field: 'labels', add: 'addLabels', remove: 'removeLabels' },
  { field: 'affectedVersions', add: 'addVersions', remove: 'removeVersions' },
] as const;

type SetField = (typeof PLAIN_FIELDS)[number] | 'status' | 'duplicateOf' | 'assignee';

export type Triaged = Pick<Ticket, SetField | 'number' | 'title' | 'labels' | 'affectedVersions' | 'updatedAt'>;

/** A bulk edit's fields, and beside `assigneeId` the name to show. */
export type Edit = Partial<Pick<Ticket, SetField> & Record<(typeof LISTS)[number]['add' | 'remove'], string[]>>;

export function withEdit<Row extends Triaged>(ticket: Row, edit: Edit): Row {
  const { addLabels, removeLabels, addVersions, removeVersions, ...fields } = edit;
  const edited = (names: string[], added: string[] = [], removed: string[] = []) =>
    [...new Set([...names, ...added])].filter((name) => !removed.includes(name));
  return {
    ...ticket,
    ...(edit.status && edit.status !== 'duplicate' && { duplicateOf: null }),
    ...fields,
    labels: edited(ticket.labels, addLabels, removeLabels),
    affectedVersions: edited(ticket.affectedVersions, addVersions, removeVersions),
  };
}

/** The edit that brings `from` to `to`. It names no field that is the same in both. */
export function editBetween(from: Triaged, to: Triaged): Edit {
  const edit: Edit = Object.fromEntries(
    PLAIN_FIELDS.filter((field) => from[field] !== to[field]).map((field) => [field, to[field]]),
  );
  if ('assigneeId' in edit) edit.assignee = to.assignee;
  if (from.status !== to.status || from.duplicateOf !== to.duplicateOf) {
    Object.assign(edit, { status: to.status, duplicateOf: to.duplicateOf });
  }
  for (const { field, add, remove } of LISTS) {
    const added = to[field].filter((name) => !from[field].includes(name));
    const removed = from[field].filter((name) => !to[field].includes(name));
    if (added.length > 0) edit[add] = added;
    if (removed.length > 0) edit[remove] = removed;
  }
  return edit;
}

export const wouldChange = (ticket: Triaged, edit: Edit) =>
  Object.keys(editBetween(ticket, withEdit(ticket, edit))).length > 0;
