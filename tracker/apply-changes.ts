// Writes an edit that the caller has allowed, with its history and all that follows from it.

import { recordCrashes } from './crashes/record';
import { followByDefault } from './following';
import { carryOver, takeBack } from './merge';
import { type Edit, type Plan, planChanges } from './plan-changes';
import { isRestricted } from './pulses';
import { report } from './report';
import { storeLinks } from './text-links';
import { type ChangedField, isClosed, stageOf } from './vocabulary';
import { accountIdOf, type StoredTicket, type Write } from './write';

/** Triage makes no revision, so it never stands in the way of someone who is writing. */
const REVISED_FIELDS: ChangedField[] = ['title', 'body', 'type', 'private'];

const missingFrom = (list: string[], names: string[]) => names.filter((name) => !list.includes(name));

async function storeLists({ transaction }: Write, { before, after }: Plan): Promise<void> {
  const ticketNumber = before.number;
  await transaction.ticketLabel.deleteMany({ where: { ticketNumber, name: { notIn: after.labels } } });
  await transaction.ticketLabel.createMany({
    data: missingFrom(before.labels, after.labels).map((name) => ({ ticketNumber, name })),
  });
  await transaction.affectedVersion.deleteMany({ where: { ticketNumber, version: { notIn: after.affectedVersions } } });
  await transaction.affectedVersion.createMany({
    data: missingFrom(before.affectedVersions, after.affectedVersions).map((version) => ({ ticketNumber, version })),
  });
}

export async function applyPlan(write: Write, stored: StoredTicket, plan: Plan): Promise<void> {
  const { transaction, actor, at } = write;
  const { before, after, changes } = plan;
  if (changes.length === 0) return;
  const ticketNumber = stored.number;
  const has = (...fields: ChangedField[]) => changes.some(({ field }) => fields.includes(field));
  const revision = stored.revision + Number(has(...REVISED_FIELDS));
  const { title, body, type, status, priority, assigneeId, fixedVersion, hidden, locked } = after;

  await transaction.ticket.updateMany({
    where: { number: ticketNumber },
    data: {
      ...{ type, status, priority, assigneeId, fixedVersion, hidden, locked, revision },
      ...(has('title', 'body') && { title, body }),
      private: after.private,
      stage: stageOf(status),
      duplicateOfNumber: after.duplicateOf,
      closedAt: isClosed(status) ? (stored.closedAt ?? at) : null,
      updatedAt: at,
    },
  });
  await transaction.ticketChange.createMany({
    data: changes.map((change) => ({
      ...change,
      ticketNumber,
      authorId: accountIdOf(actor),
      createdAt: at,
      revision: REVISED_FIELDS.includes(change.field) ? revision : null,
    })),
  });
  if (has('labels', 'affectedVersions')) await storeLists(write, plan);
  if (has('assignee')) await followByDefault(write, ticketNumber, [assigneeId]);

  if (has('body')) await recordCrashes(transaction, { ticketNumber }, body, after.affectedVersions.at(-1));

  const ticket = { ...stored, private: after.private, hidden, assigneeId, duplicateOfNumber: after.duplicateOf };
  const mentionedIds = has('body') ? await storeLinks(write, { ticket }, body, before.body) : [];
  const withdrawn = !isRestricted(stored) && isRestricted(ticket);
  await report(write, { kind: 'changed', ticketNumber, changes, mentionedIds }, { withdrawn });
  if (has('duplicateOf', 'private', 'hidden')) {
    await takeBack(write, stored);
    await carryOver(write, ticket);
  }
}

/** For a change that a rule makes on the actor's behalf. */
export async function applyChanges(write: Write, stored: StoredTicket, edit: Edit): Promise<void> {
  await applyPlan(write, stored, await planChanges(write, stored, edit));
}
