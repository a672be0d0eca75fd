import { requireRole, type Viewer } from '@/accounts/viewer';
import { parseInput } from '@/platform/parse-input';
import { claimAttachments } from './attachments/claim';
import { recordCrashes } from './crashes/record';
import { followByDefault } from './following';
import { scrub } from './logs/scrub';
import { countWrite, requireTriage } from './permissions';
import { readTicket } from './read-ticket';
import { report } from './report';
import { newTicket, type Ticket } from './schemas';
import { storeLinks } from './text-links';
import { stageOf } from './vocabulary';
import { accountIdOf, storedDraftKey, writing } from './write';

export async function fileTicket(viewer: Viewer, input: unknown, now = new Date()): Promise<Ticket> {
  const member = requireRole(viewer, 'tester');
  const { attachments, affectedVersions, ...given } = parseInput(newTicket, input);
  if (given.priority !== null) requireTriage(member, 'priority');
  countWrite(member);
  const draft = { authorId: accountIdOf(member), draftKey: storedDraftKey(given) };
  const [title, body] = [scrub(given.title, given.body), scrub(given.body, given.title)];

  return writing(member, now, async (write) => {
    const { transaction } = write;
    const earlier = draft.draftKey && (await transaction.ticket.findFirst({ where: draft, select: { number: true } }));
    if (earlier) return readTicket(member, earlier.number, transaction);

    const ticket = await transaction.ticket.create({
      data: {
        ...given,
        ...draft,
        title,
        body,
        status: 'new',
        stage: stageOf('new'),
        createdAt: now,
        updatedAt: now,
      },
    });
    const ticketNumber = ticket.number;
    const logged = await claimAttachments(transaction, member, attachments, { ticketNumber });
    const versions = affectedVersions.length > 0 ? [...new Set(affectedVersions)] : logged.versions;
    await recordCrashes(transaction, { ticketNumber }, body, versions[0]);
    await transaction.affectedVersion.createMany({ data: versions.map((version) => ({ ticketNumber, version })) });
    await followByDefault(write, ticketNumber, [member.id]);
    await report(write, { kind: 'filed', ticketNumber, mentionedIds: await storeLinks(write, { ticket }, body) });
    return readTicket(member, ticketNumber, transaction);
  });
}
