import fc from 'fast-check';
import { expect, test } from 'vitest';
import { useDataFolder } from '@/testing/data-folder';
import { addMember } from '@/testing/members';
import { editTicket } from '@/tracker/edit-ticket';
import { fileTicket } from '@/tracker/file-ticket';
import { bug } from '@/tracker/tracker.fixture';
import { STATUSES } from '@/tracker/vocabulary';
import { editBetween, withEdit } from './edits';

useDataFolder();

test('an edit is foreseen as the portal makes it, and its undo restores the ticket', async () => {
  const staff = await addMember('staff');
  const original = await fileTicket(staff, bug);
  let ticket = await fileTicket(staff, bug);
  const send = ({ assignee: _, ...edit }) => editTicket(staff, ticket.number, edit);
  const names = fc.subarray(['0.91', '0.92']);
  const edits = fc.oneof(
    fc.record({ status: fc.constantFrom(...STATUSES) }),
    fc.record({ priority: fc.constantFrom(null, 0, 5), locked: fc.boolean() }),
    fc.record({ addLabels: names, removeLabels: names, addVersions: names, removeVersions: names }),
    fc.constantFrom(
      { status: 'duplicate', duplicateOf: original.number },
      { status: 'fixed', fixedVersion: '0.93' },
      { assigneeId: staff.id, assignee: staff.name },
      { assigneeId: null, assignee: null },
    ),
  );
  for (const edit of fc.sample(edits, { numRuns: 40, seed: 5 })) {
    const foreseen = withEdit(ticket, edit);
    expect(editBetween(foreseen, await send(edit))).toEqual({});
    expect(editBetween(ticket, await send(editBetween(foreseen, ticket)))).toEqual({});
    ticket = await send(edit);
  }
});
