import type { Prisma } from '@/platform/database/generated/client';
import { settings } from '@/platform/settings';
import type { WebhookMessage } from '@/platform/webhooks/message';
import { queueWebhooks, withdrawWebhooks } from '@/platform/webhooks/queue';
import type { FieldChange, TicketEvent } from '@/tracker/events';
import { commentById, ticketsByNumber } from '@/tracker/records';
import { rewordAnnouncements } from '@/tracker/releases/announce';
import type { Ticket } from '@/tracker/schemas';
import { commentsVisibleTo, STRANGER } from '@/tracker/visibility';
import { pathOfNews, statusInWords } from './news';

const LONGEST_TEXT = 1000;

const excerptOf = (text: string) =>
  text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT).toWellFormed()}…` : text;

/** Earlier texts are not public, nor is an original that is private, nor what a ticket was before it became public. */
function publicChanges(changes: FieldChange[], ticket: Ticket): FieldChange[] {
  const opening = changes.filter(({ field }) => field === 'private' || field === 'hidden');
  if (opening.length > 0) return opening;
  return changes.flatMap((change) => {
    const { field } = change;
    if (field === 'title' || field === 'body') return [{ field, before: null, after: null }];
    if (field !== 'duplicateOf') return [change];
    return ticket.duplicateOf ? [{ ...change, before: null }] : [];
  });
}

function lineOf({ field, after }: FieldChange, ticket: Ticket): string {
  if (field === 'title' || field === 'body') return `${field} edited`;
  if (field === 'private' || field === 'hidden') return 'made public';
  const value = field === 'status' ? statusInWords(ticket.status) : (ticket[field] ?? after);
  const name = field.replace(/[A-Z]/, (capital) => ` ${capital.toLowerCase()}`);
  return `${name}: ${(Array.isArray(value) ? value.join(', ') : String(value ?? '')) || 'none'}`;
}

async function commentMessage(
  transaction: Prisma.TransactionClient,
  event: TicketEvent & { commentId: number },
  ticket: Ticket,
): Promise<Omit<WebhookMessage, 'title'> | undefined> {
  const { commentId: id, actor } = event;
  const path = pathOfNews({ number: ticket.number, commentId: id });
  if ((await transaction.comment.count({ where: { id, ...commentsVisibleTo(STRANGER) } })) === 0) {
    // Of the ticket's waiting messages, only the one that leads to this comment.
    const body = { contains: JSON.stringify(settings.origin + path) };
    await transaction.webhookDelivery.deleteMany({ where: { subject: subjectOf(event), dueAt: { not: null }, body } });
    return undefined;
  }
  if (event.kind !== 'commented') return undefined;
  const comment = await commentById(transaction, id);
  return {
    topic: 'ticket.commented',
    path,
    text: `${actor.name}: ${excerptOf(comment.body)}`,
    data: { ticket, comment },
  };
}

function ticketMessage(event: TicketEvent, ticket: Ticket): Omit<WebhookMessage, 'title'> | undefined {
  const path = `/tickets/${ticket.number}`;
  const actor = event.actor.name;
  if (event.kind === 'filed') {
    const text = `New ${ticket.type} from ${actor}\n${excerptOf(ticket.body)}`.trimEnd();
    return { topic: 'ticket.filed', path, text, data: { ticket } };
  }
  const changes = event.kind === 'changed' ? publicChanges(event.changes, ticket) : [];
  if (changes.length === 0) return undefined;
  const text = [`Changed by ${actor}`, ...changes.map((change) => lineOf(change, ticket))].join('\n');
  return { topic: 'ticket.changed', path, text, data: { ticket, actor, changes } };
}

const subjectOf = ({ ticketNumber }: TicketEvent) => `ticket:${ticketNumber}`;

/** Queues what is public, and drops what is still waiting about something that no longer is. */
export async function queueTicketWebhooks(transaction: Prisma.TransactionClient, event: TicketEvent): Promise<void> {
  if (!(await transaction.webhook.findFirst({ select: { id: true } }))) return;
  const subject = subjectOf(event);
  const [ticket] = await ticketsByNumber(STRANGER, [event.ticketNumber], transaction);
  if (!ticket) {
    await withdrawWebhooks(transaction, subject);
    return rewordAnnouncements(transaction);
  }
  const message =
    'commentId' in event ? await commentMessage(transaction, event, ticket) : ticketMessage(event, ticket);
  if (message)
    await queueWebhooks(transaction, { ...message, subject, title: `#${ticket.number} ${ticket.title}` }, event.at);
}
