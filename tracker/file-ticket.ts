import { requireRole, type Viewer } from '@/accounts/viewer';
import { database } from '@/platform/database/client';
import { folded } from '@/platform/lists';
import { parseInput } from '@/platform/parse-input';
import { countWrite, requireTriage } from './permissions';
import { createOnce, storedDraftKey, TICKET_FIELDS, withAuthorName } from './records';
import { newTicket, type Ticket } from './schemas';
import { stageOf } from './vocabulary';

export async function fileTicket(viewer: Viewer, input: unknown, now = new Date()): Promise<Ticket> {
  const member = requireRole(viewer, 'tester');
  const given = parseInput(newTicket, input);
  if (given.priority !== null) requireTriage(member);
  countWrite(member);

  const draft = { authorId: member.id, draftKey: storedDraftKey(given) };
  const data = {
    ...given,
    ...draft,
    status: 'new' as const,
    stage: stageOf('new'),
    searchText: folded(given.title, given.body),
    createdAt: now,
    updatedAt: now,
  };
  const filed = await createOnce(
    () => database().ticket.create({ data, select: TICKET_FIELDS }),
    () => database().ticket.findFirstOrThrow({ where: draft, select: TICKET_FIELDS }),
  );
  return withAuthorName(filed);
}
