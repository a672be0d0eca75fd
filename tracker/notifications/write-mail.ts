import { unsubscribeToken } from '@/accounts/own-account';
import type { Mail } from '@/platform/mail/mailer';
import { mailDomain } from '@/platform/mail/settings';
import { settings } from '@/platform/settings';
import { type News, pathOfNews, statusInWords } from './news';

export const LONGEST_QUOTE = 4000;
const MOST_IN_ONE_MAIL = 50;

export interface Recipient {
  id: string;
  email: string;
  mailEpoch: number;
}

/** A ticket's news by notification id, oldest first. */
export type TicketNews = [id: number, news: News][];

function sentenceOf({ kind, actor, status, duplicateOf }: News): string {
  const setStatus = status && `set the status to ${statusInWords(status)}`;
  const deed = {
    commented: 'commented',
    mentioned: ['mentioned you', setStatus].filter(Boolean).join(' and '),
    assigned: ['assigned it to you', setStatus].filter(Boolean).join(' and '),
    status: setStatus,
    merged: duplicateOf ? `merged it into #${duplicateOf}` : 'closed it as a duplicate',
  };
  return `${actor} ${deed[kind]}`;
}

/** Every line of a user's text is quoted, so none can pass for the portal's own words. */
function paragraphOf(news: News): string {
  if (!news.text) return `${sentenceOf(news)}.`;
  const text = [...news.text].length < LONGEST_QUOTE ? news.text : `${news.text}…`;
  return `${sentenceOf(news)}:\n\n${text.replace(/^/gm, '> ')}`;
}

/** The latest of many, and a line for the rest. */
function latestOf(paragraphs: string[]): string[] {
  const leftOut = paragraphs.length - MOST_IN_ONE_MAIL;
  return leftOut > 0 ? [`(${leftOut} more are left out here.)`, ...paragraphs.slice(leftOut)] : paragraphs;
}

function mailTo(recipient: Recipient, id: string, subject: string, paragraphs: string[]): Mail {
  const token = unsubscribeToken(recipient);
  const footer = `-- \nYou follow this, or were mentioned. To stop all mail about tickets:\n${settings.origin}/unsubscribe#${token}`;
  return {
    to: recipient.email,
    // A mail program would decode "=?…?=" in a title as a header's own encoding.
    subject: subject.replaceAll('=?', '=\u200b?'),
    text: [...paragraphs, footer].join('\n\n'),
    // The same for a retry, so that a mail which did arrive is known for a copy.
    messageId: `<${id}.${recipient.id}@${mailDomain()}>`,
    headers: {
      'List-Unsubscribe': { prepared: true, value: `<${settings.origin}/api/auth/unsubscribe?token=${token}>` },
      'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
    },
  };
}

function latestIn(ticket: TicketNews): TicketNews[number] {
  return ticket.reduce((_, later) => later);
}

/** Mails about one ticket share a subject and a root, which is what makes them a thread. */
export function ticketMail(recipient: Recipient, ticket: TicketNews): Mail {
  const [id, latest] = latestIn(ticket);
  const root = `<ticket.${latest.number}@${mailDomain()}>`;
  const paragraphs = [
    ...latestOf(ticket.map(([, news]) => paragraphOf(news))),
    `Read and reply at ${settings.origin}${pathOfNews(latest)}`,
  ];
  const subject = `[Backplane] ${latest.title} (#${latest.number})`;
  return { ...mailTo(recipient, `news.${id}`, subject, paragraphs), inReplyTo: root, references: root };
}

export function digestMail(recipient: Recipient, tickets: TicketNews[]): Mail {
  const lines = tickets.map((ticket) => {
    const [, latest] = latestIn(ticket);
    const sentences = new Set(ticket.map(([, news]) => `${sentenceOf(news)}.`));
    return [
      `#${latest.number} ${latest.title}`,
      ...latestOf([...sentences]),
      settings.origin + pathOfNews(latest),
    ].join('\n');
  });
  const id = `digest.${tickets.reduce((most, ticket) => Math.max(most, latestIn(ticket)[0]), 0)}`;
  const paragraphs = [...latestOf(lines), `All of it is in your inbox: ${settings.origin}/inbox`];
  return mailTo(recipient, id, `[Backplane] News of ${tickets.length} tickets`, paragraphs);
}
