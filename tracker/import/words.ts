// What other trackers call our statuses, priorities and types.
import type { Status, TicketType } from '@/tracker/vocabulary';

/** Letters and digits alone, so that "Won't Fix", "WONTFIX" and "wont_fix" are one word. */
export const bare = (text: string) =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** From each meaning's words, with commas between, to the meaning of a word. */
export function dictionary<Meaning>(entries: [Meaning, string][]): (word: string) => Meaning | undefined {
  const meanings = new Map(
    entries.flatMap(([meaning, words]) => words.split(',').map((word) => [bare(word), meaning])),
  );
  return (word) => meanings.get(bare(word));
}

/** What stands in a cell in place of a value, as does Bugzilla's "---". */
export const isBlank = (text: string) =>
  /^(|none|na|null|nan|unset|unspecified|undefined|unresolved|unassigned|nopriority|unprioritized|notset|tbd)$/.test(
    bare(text),
  );

export const statusOf = dictionary<Status>([
  [
    'new',
    'new, open, opened, unconfirmed, untriaged, triage, triage needed, needs triage, to do, backlog, submitted, reported',
  ],
  [
    'confirmed',
    'confirmed, reopened, triaged, accepted, acknowledged, approved, planned, selected for development, ready, blocked, on hold',
  ],
  [
    'needs_info',
    'needs info, need info, needs information, needs more info, more info needed, feedback, awaiting feedback, awaiting response, waiting, waiting for customer, waiting for reporter, pending',
  ],
  [
    'in_progress',
    'in progress, assigned, started, active, doing, wip, in development, patch available, in review, review, code review, under review, review in progress, changes suggested, needs committer, ready to commit, testing, in testing, qa, on qa, on dev, post, modified',
  ],
  [
    'fixed',
    'fixed, resolved, closed, done, verified, complete, completed, implemented, delivered, released, shipped, resolved fixed, verified fixed, pending closed, current release, next release, errata',
  ],
  [
    'wont_fix',
    "won't fix, won't do, will not fix, not planned, invalid, not a bug, not a problem, works for me, works as intended, works as designed, by design, cannot reproduce, can't reproduce, not reproducible, incomplete, insufficient data, abandoned, later, deferred, remind, information provided, workaround, auto closed, declined, rejected, canceled, cancelled, obsolete, expired, inactive, moved, support, feedback received, unresolved closed",
  ],
  ['duplicate', 'duplicate, duplicated, dupe, dup'],
]);

const priorityByName = dictionary<number>([
  [5, '5, blocker, highest, urgent, immediate, showstopper, very high, P0, P1, S1'],
  [4, '4, critical, high, P2, S2'],
  [3, '3, major, medium, normal, moderate, P3, S3'],
  [2, '2, minor, low, P4, S4'],
  [1, '1, trivial, lowest, very low, cosmetic, P5'],
  [0, '0'],
]);

/** Also reads "3.0", and the name in "P2 - High" or "1 (Highest)". */
export function priorityOf(word: string): number | undefined {
  if (/^-?\d*[.,]?\d+$/.test(word)) return /^[0-5]([.,]0+)?$/.test(word) ? Number(word[0]) : undefined;
  return priorityByName(word) ?? priorityByName(word.replace(/\bp?\d+\b|priority/gi, ''));
}

export const typeOf = dictionary<TicketType>([
  ['bug', 'bug, defect, crash, incident, problem, issue, regression, error'],
  [
    'feature',
    'feature, new feature, feature request, enhancement, improvement, story, user story, epic, wish, idea, suggestion, request, task, sub-task, test, documentation',
  ],
  ['feedback', 'feedback, question, support, comment'],
]);

export const yesOrNo = dictionary<boolean>([
  [true, 'true, yes, y, 1, x, private, confidential, internal, restricted'],
  [false, 'false, no, n, 0, public'],
]);
