import { createHash } from 'node:crypto';
import type { z } from 'zod';
import { DAY_MS } from '@/platform/days';
import { parseInput } from '@/platform/parse-input';
import { isRefusal, Refusal } from '@/platform/refusal';
import { findCrashes } from '@/tracker/crashes/find-crashes';
import { type ArchivedTicket, type archivedTicket, foreignTicket } from '@/tracker/export/archive';
import { scrub } from '@/tracker/logs/scrub';
import { LONGEST_TITLE } from '@/tracker/vocabulary';
import { bare } from './words';

/** A ticket of a file, which may be here already. */
export interface Candidate {
  ticket: ArchivedTicket;
  /** It is here already if an earlier import left any of these. */
  marks: string[];
  /** The name or address of whom it was assigned to. */
  assignee?: string;
}

export const markOf = (...parts: unknown[]) =>
  createHash('sha256').update(JSON.stringify(parts)).digest('base64url').slice(0, 22);

/** Also stands for each ticket of this portal, so that it knows its own exports. */
export const momentMark = (id: string | number, createdMs: number, origin = '') =>
  markOf(origin, String(id), createdMs);

/** Runs `read`, and says of a refusal where in the file its cause lies. */
export function at<Result>(place: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw isRefusal(error)
      ? new Refusal('invalid', `${place}: ${error.message.replace(/\.?$/, '.')} Nothing was imported.`)
      : error;
  }
}

interface Identity {
  /** The repository, where the file names it. */
  origin?: string;
  /** As the file has it, so that it does not depend on the time zone chosen. */
  createdMs?: number;
}

/** An id alone is not enough, since every sheet has a row 1. One more thing must agree, and the others may have been edited. */
export function marksOf(
  { externalId: id, title, body }: Pick<ArchivedTicket, 'externalId' | 'title' | 'body'>,
  { origin = '', createdMs }: Identity,
): string[] {
  const day = createdMs === undefined ? null : Math.floor(createdMs / DAY_MS);
  if (id === undefined) return [markOf(origin, day, bare(title), bare(body))];
  const marks = [markOf(origin, id, day, 'title', bare(title))];
  if (bare(body)) marks.push(markOf(origin, id, day, 'body', bare(body)));
  if (createdMs !== undefined && createdMs % DAY_MS !== 0) marks.push(momentMark(id, createdMs, origin));
  return marks;
}

type Given = z.input<typeof archivedTicket> & { body: string };

/** A title that is too long for us opens the description in full. */
function withFittingTitle(given: Given): Given {
  if (given.title.length <= LONGEST_TITLE) return given;
  return { ...given, title: `${given.title.slice(0, LONGEST_TITLE - 1)}…`, body: `${given.title}\n\n${given.body}` };
}

export function noteCrashes(ticket: ArchivedTicket): void {
  const version = ticket.affectedVersions[0] ?? null;
  for (const post of [ticket, ...ticket.comments]) {
    post.crashes = findCrashes(post.body).map((crash) => ({ ...crash, version, createdAt: post.createdAt }));
  }
}

/** Removes personal data as filing does, and says whether there was any. */
export function scrubTicket(ticket: ArchivedTicket): boolean {
  const texts = () => [ticket.title, ticket.body, ...ticket.comments.map(({ body }) => body)];
  const before = texts();
  [ticket.title, ticket.body] = [scrub(ticket.title, ticket.body), scrub(ticket.body, ticket.title)];
  for (const comment of ticket.comments) comment.body = scrub(comment.body);
  return texts().some((text, index) => text !== before[index]);
}

/** Checks a ticket of another tracker. */
export function foreignCandidate(given: Given, identity: Identity, assignee?: string): Candidate {
  const ticket = parseInput(foreignTicket, withFittingTitle(given));
  return { ticket, marks: marksOf(ticket, identity), assignee };
}

/** Tickets may be public, so of an address only its start names the person. */
export const publicName = (person: string | undefined) => person?.replace(/@\S+/, '').trim() || null;
