// The outbox of ticket mail is the notifications that have a `mailDueAt`. They are written with the change that they tell
// of, and cleared after the server has taken the mail, so a crash may repeat a mail but loses none.
import { sendAccountMail } from '@/accounts/account-mail';
import { database } from '@/platform/database/client';
import { type Mail, Mailer } from '@/platform/mail/mailer';
import { mailSettings } from '@/platform/mail/settings';
import { newsById } from './news';
import { digestMail, LONGEST_QUOTE, type TicketNews, ticketMail } from './write-mail';

/** More tickets than this at once, as from a bulk edit, make one digest. */
const MOST_SEPARATE_MAILS = 3;
/** News that keeps coming is held for at most this many times the delay. */
const LONGEST_HOLD = 8;
/** So that a password reset does not wait behind a ticket's thousand followers. */
const MOST_PEOPLE_A_ROUND = 100;

/** Those whose news has come to rest, or has been held long enough. */
async function peopleDue(now: Date, delayMs: number): Promise<string[]> {
  const waiting = await database().notification.groupBy({
    by: 'userId',
    where: { mailDueAt: { lte: now } },
    _min: { mailDueAt: true },
    _max: { mailDueAt: true },
  });
  const age = (dueAt: Date | null) => now.getTime() - Number(dueAt);
  return waiting
    .filter(({ _min, _max }) => age(_max.mailDueAt) >= delayMs || age(_min.mailDueAt) >= LONGEST_HOLD * delayMs)
    .map(({ userId }) => userId)
    .slice(0, MOST_PEOPLE_A_ROUND);
}

async function reschedule(ids: number[], mailDueAt: Date | null): Promise<void> {
  await database().$executeRaw`UPDATE Notification SET mailDueAt = ${mailDueAt}, mailAttempts = mailAttempts + 1
    WHERE id IN (SELECT value FROM json_each(${JSON.stringify(ids)}))`;
}

/** Reads the account and its access anew for each mail, since sending the one before may have taken long. */
async function nextMail(userId: string, ids: number[]): Promise<{ mail: Mail; ids: number[] } | undefined> {
  const user = await database().user.findUnique({ where: { id: userId, wantsMail: true, bannedAt: null } });
  if (!user) return undefined;
  const byTicket = new Map<number, TicketNews>();
  for (const entry of newsById(user, ids, LONGEST_QUOTE)) {
    byTicket.set(entry[1].number, [...(byTicket.get(entry[1].number) ?? []), entry]);
  }
  const tickets = [...byTicket.values()];
  if (tickets.length > MOST_SEPARATE_MAILS) return { mail: digestMail(user, tickets), ids };
  const [ticket] = tickets;
  return ticket && { mail: ticketMail(user, ticket), ids: ticket.map(([id]) => id) };
}

async function sendNews(mailer: Mailer, userId: string, now: Date): Promise<void> {
  let due = await database().notification.findMany({
    where: { userId, mailDueAt: { lte: now } },
    select: { id: true, mailAttempts: true },
  });
  while (due.length > 0 && !mailer.isDown) {
    const ids = due.map(({ id }) => id);
    const next = await nextMail(userId, ids);
    if (!next) return reschedule(ids, null);
    const told = new Set(next.ids);
    const attempts = due.findLast(({ id }) => told.has(id))?.mailAttempts ?? 0;
    await reschedule(next.ids, await mailer.attempt(next.mail, attempts, now));
    due = due.filter(({ id }) => !told.has(id));
  }
}

/** One round of the portal's mail. Rounds must not overlap. */
export async function sendDueMail(now = new Date()): Promise<void> {
  const settings = mailSettings();
  if (!settings) return;
  const mailer = new Mailer(settings);
  try {
    await sendAccountMail(mailer, now);
    for (const userId of await peopleDue(now, settings.delayMs)) await sendNews(mailer, userId, now);
  } finally {
    mailer.close();
  }
}
