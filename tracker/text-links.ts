import MarkdownIt from 'markdown-it';
import type { Member } from '@/accounts/viewer';
import { followByDefault } from './following';
import { ticketLinks } from './link-syntax';
import { isRestricted, recordPulse } from './pulses';
import { type CommentAccess, maySee, maySeeComment, type TicketAccess, visibleTo } from './visibility';
import type { Write } from './write';

/** Past these, a text's links still show, and no longer reach anyone. */
const MOST_MENTIONS = 30;
const MOST_REFERENCES = 200;

const parser = new MarkdownIt({ linkify: true }).use(ticketLinks);

export function linksIn(text: string): { numbers: number[]; names: string[] } {
  const tokens = /[#@]/.test(text) ? parser.parse(text, {}).flatMap((block) => block.children ?? []) : [];
  const contents = (type: string) => [
    ...new Set(tokens.filter((token) => token.type === type).map((token) => token.content)),
  ];
  return { numbers: contents('ticket_link').map(Number), names: contents('mention') };
}

/** A ticket's description, or one of its comments. */
interface Place {
  ticket: TicketAccess & { number: number };
  comment?: CommentAccess & { id: number };
}

async function storeReferences({ transaction, actor, at }: Write, { ticket, comment }: Place, numbers: number[]) {
  const source = { sourceNumber: ticket.number, commentId: comment?.id ?? null };
  await transaction.ticketReference.deleteMany({ where: { ...source, ticketNumber: { notIn: numbers } } });
  const targets = await transaction.ticket.findMany({
    where: { number: { in: numbers, not: ticket.number }, references: { none: source }, AND: visibleTo(actor) },
    select: { number: true },
  });
  const restricted = isRestricted(ticket) || (comment && isRestricted(comment));
  for (const { number } of targets) {
    await transaction.ticketReference.create({ data: { ...source, ticketNumber: number, createdAt: at } });
    await recordPulse(transaction, number, { restricted });
  }
}

async function mention(write: Write, { ticket, comment }: Place, names: string[]): Promise<string[]> {
  const named = await write.transaction.$queryRaw<Member[]>`SELECT id, name, role FROM User
    WHERE name COLLATE NOCASE IN (SELECT value FROM json_each(${JSON.stringify(names)})) AND id <> ${write.actor.id}
    ORDER BY role, createdAt LIMIT ${MOST_MENTIONS}`;
  const ids = named
    .filter((person) => maySee(person, ticket) && (!comment || maySeeComment(person, comment)))
    .map((person) => person.id);
  await followByDefault(write, ticket.number, ids);
  return ids;
}

/** Stores a text's references to other tickets, and returns the accounts that it newly mentions, who now follow. */
export async function storeLinks(write: Write, place: Place, text: string, textBefore = ''): Promise<string[]> {
  const [now, before] = [linksIn(text), linksIn(textBefore)];
  if (now.numbers.length + before.numbers.length > 0) {
    await storeReferences(write, place, now.numbers.slice(0, MOST_REFERENCES));
  }
  const known = new Set(before.names.map((name) => name.toLowerCase()));
  const names = now.names.filter((name) => !known.has(name.toLowerCase()));
  return names.length > 0 ? mention(write, place, names) : [];
}
