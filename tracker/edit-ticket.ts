import { requireRole, type Viewer } from '@/accounts/viewer';
import { database } from '@/platform/database/client';
import { folded } from '@/platform/lists';
import { parseInput } from '@/platform/parse-input';
import { Refusal } from '@/platform/refusal';
import { countWrite, mayEdit, requireTriage } from './permissions';
import { noSuchTicket, TICKET_FIELDS, visibleTicket, withAuthorName } from './records';
import { type Ticket, ticketEdit } from './schemas';
import { stageOf } from './vocabulary';

export const EDITABLE_FIELDS = ['title', 'body', 'type', 'private', 'status', 'priority'] as const;

/** Changes the fields that `input` names, each with a row in the history that keeps what it was before. */
export async function editTicket(
  viewer: Viewer,
  number: number | string,
  input: unknown,
  now = new Date(),
): Promise<Ticket> {
  const member = requireRole(viewer, 'tester');
  const where = visibleTicket(member, number);

  return database().$transaction(async (transaction) => {
    const found = await transaction.ticket.findUnique({ where, select: { ...TICKET_FIELDS, authorId: true } });
    if (!found) throw noSuchTicket();
    const { authorId, ...before } = found;
    if (!mayEdit(member, authorId)) throw new Refusal('forbidden', 'Only its reporter and staff edit a ticket.');
    const { revision, ...edit } = parseInput(ticketEdit, input);

    const changed = EDITABLE_FIELDS.filter((field) => edit[field] !== undefined && edit[field] !== before[field]);
    if (changed.length === 0) return withAuthorName(before);
    if (changed.includes('status') || changed.includes('priority')) requireTriage(member);
    if (revision !== undefined && revision !== before.revision) {
      throw new Refusal('conflict', `The ticket has changed since revision ${revision}. Read it again.`);
    }
    countWrite(member);

    await transaction.ticketChange.createMany({
      data: changed.map((field) => ({
        ticketNumber: before.number,
        authorId: member.id,
        createdAt: now,
        field,
        before: before[field]?.toString(),
        after: edit[field]?.toString(),
      })),
    });
    const isTriageOnly = changed.every((field) => field === 'status' || field === 'priority');
    const data = {
      ...edit,
      stage: stageOf(edit.status ?? before.status),
      searchText: folded(edit.title ?? before.title, edit.body ?? before.body),
      revision: before.revision + (isTriageOnly ? 0 : 1),
      updatedAt: now,
    };
    return withAuthorName(await transaction.ticket.update({ where, data, select: TICKET_FIELDS }));
  });
}
