import { requireRole, type Viewer } from '@/accounts/viewer';
import { parseInput } from '@/platform/parse-input';
import { isRefusal, Refusal } from '@/platform/refusal';
import { applyChanges, applyPlan } from './apply-changes';
import { claimAttachments } from './attachments/claim';
import type { FieldChange } from './events';
import { scrub } from './logs/scrub';
import { countWrite, isAuthorOrStaff, requireTriage, requireUnlocked } from './permissions';
import { type Edit, planChanges } from './plan-changes';
import { recordPulse } from './pulses';
import { readTicket } from './read-ticket';
import { ticketsByNumber } from './records';
import { bulkEdit, type Ticket, ticketEdit } from './schemas';
import { TRIAGED_FIELDS } from './vocabulary';
import { type StoredTicket, storedTicket, type Write, writing } from './write';

async function refuseConflict({ transaction }: Write, stored: StoredTicket, revision: number, changes: FieldChange[]) {
  const rival = await transaction.ticketChange.findFirst({
    where: {
      ticketNumber: stored.number,
      revision: { gt: revision },
      field: { in: changes.map(({ field }) => field) },
    },
    select: { field: true },
  });
  if (rival || revision > stored.revision) {
    const what = rival ? `ticket's ${rival.field}` : 'ticket';
    throw new Refusal('conflict', `The ${what} has changed since revision ${revision}. Read it again.`);
  }
}

/** A text that is sent back as it was is no edit, even if it was stored before texts were scrubbed. */
function scrubbed(edit: Edit, stored: StoredTicket): Edit {
  const { title = stored.title, body = stored.body } = edit;
  return {
    title: title === stored.title ? title : scrub(title, body),
    body: body === stored.body ? body : scrub(body, title),
  };
}

/** Changes the fields that `input` names, each with a row in the history that keeps what it was before. */
export async function editTicket(
  viewer: Viewer,
  number: number | string,
  input: unknown,
  now = new Date(),
): Promise<Ticket> {
  const member = requireRole(viewer, 'tester');
  return writing(member, now, async (write) => {
    const stored = await storedTicket(write, number);
    if (!isAuthorOrStaff(member, stored.authorId)) {
      throw new Refusal('forbidden', 'Only its reporter and staff edit a ticket.');
    }
    const { revision, attachments, ...edit } = parseInput(ticketEdit, input);
    // Before the plan, which would tell whether the other ticket exists.
    if (edit.duplicateOf) requireTriage(member, 'duplicateOf');

    const plan = await planChanges(write, stored, { ...edit, ...scrubbed(edit, stored) });
    for (const { field, after } of plan.changes) {
      if (TRIAGED_FIELDS.some((triaged) => triaged === field)) requireTriage(member, field);
      // A lock does not keep a reporter from taking their words out of public sight.
      if (field !== 'private' || after !== 'true') requireUnlocked(member, stored);
    }
    if (plan.changes.length > 0) {
      if (revision !== undefined && revision !== stored.revision)
        await refuseConflict(write, stored, revision, plan.changes);
      countWrite(member);
    }
    if (attachments.length > 0) {
      requireUnlocked(member, stored);
      await claimAttachments(write.transaction, member, attachments, { ticketNumber: stored.number });
      const shown = await write.transaction.attachment.count({ where: { id: { in: attachments }, private: false } });
      await recordPulse(write.transaction, stored.number, { restricted: shown === 0, insiderId: member.id });
    }
    await applyPlan(write, stored, plan);
    return readTicket(member, stored.number, write.transaction);
  });
}

/** Makes one edit to many tickets: to all of them, or if one is refused, to none. */
export async function editTickets(viewer: Viewer, input: unknown, now = new Date()): Promise<Ticket[]> {
  const member = requireRole(viewer, 'staff');
  const given = parseInput(bulkEdit, input);
  const numbers = [...new Set(given.numbers)];
  return writing(member, now, async (write) => {
    for (const number of numbers) {
      const stored = await storedTicket(write, number).catch((error: unknown) => {
        throw isRefusal(error) ? new Refusal('notFound', `There is no ticket #${number}. Nothing was changed.`) : error;
      });
      await applyChanges(write, stored, given.edit);
    }
    return ticketsByNumber(member, numbers, write.transaction);
  });
}
