import { z } from 'zod';
import { parseInput } from '@/platform/parse-input';
import { isClosed, type Status } from '@/tracker/vocabulary';
import { at, type Candidate, foreignCandidate } from './candidate';
import type { Reading } from './reading';
import type { TranslatedField } from './schemas';

const time = z.iso.datetime({ offset: true }).transform((text) => new Date(text));
const account = z.object({ login: z.string().nullish() }).nullish();
const named = z.union([z.string(), z.object({ name: z.string() }).transform(({ name }) => name)]);

/** An issue of the REST API or of `gh`, once its keys are in camel case. */
const issue = z.object({
  number: z.int(),
  title: z.string(),
  body: z.string().nullish(),
  state: z.string().default('open'),
  stateReason: z.string().nullish(),
  createdAt: time.optional(),
  updatedAt: time.optional(),
  closedAt: time.nullish(),
  url: z.string().default(''),
  htmlUrl: z.string().optional(),
  user: account,
  author: account,
  assignees: z.array(account).nullish(),
  labels: z.array(named).default([]),
  type: named.nullish(),
  issueType: named.nullish(),
  locked: z.boolean().default(false),
  milestone: z.object({ title: z.string() }).nullish(),
  reactions: z.object({ '+1': z.int().default(0) }).optional(),
  reactionGroups: z.array(z.object({ content: z.string(), users: z.object({ totalCount: z.int() }) })).default([]),
  comments: z
    .union([
      z.int(),
      z.array(
        z.object({ author: account, body: z.string(), createdAt: time, isMinimized: z.boolean().default(false) }),
      ),
    ])
    .default([]),
});
type Issue = z.output<typeof issue>;

const inCamelCase = (record: object) =>
  Object.fromEntries(
    Object.entries(record).map(([key, value]) => [key.replace(/_(\w)/g, (_, letter) => letter.toUpperCase()), value]),
  );

/** GitHub has no such fields, so projects use labels: "bug", "P1", "priority: high", "kind/feature", "S-wontfix". */
function wordsInLabels(labels: string[], field: TranslatedField): string[] {
  const prefix = {
    status: /^(status|state|resolution|s)\W+/i,
    priority: /^(priority|prio|severity|p)\W+/i,
    type: /^(type|kind|t|c)\W+/i,
  };
  return labels
    .map((label) => label.replace(prefix[field], ''))
    .filter((word) => field !== 'priority' || !/^\d+$/.test(word));
}

function candidateOf(found: Issue, { translator, now }: Reading): Candidate {
  const { number, title, labels, createdAt = now, updatedAt = createdAt } = found;
  const first = <Field extends TranslatedField>(field: Field, words: string[]) =>
    translator.translate(field, words.find((word) => translator.meaningOf(field, word) !== undefined) ?? '', labels);
  const closed = /^closed$/i.test(found.state);
  const fitsState = (word: string) => isClosed(translator.meaningOf('status', word) ?? 'new') === closed;
  const statusWords = [...wordsInLabels(labels, 'status'), found.stateReason ?? '', found.state].filter(fitsState);
  const status: Status =
    first(
      'status',
      statusWords.filter((word) => !/^(feedback|support)$/i.test(word)),
    ) ?? 'new';

  const ticket = {
    number,
    externalId: String(number),
    title,
    body: found.body ?? '',
    type: first('type', [found.type ?? found.issueType ?? '', ...wordsInLabels(labels, 'type')]) ?? 'bug',
    status,
    priority: first('priority', wordsInLabels(labels, 'priority')) ?? null,
    locked: found.locked,
    externalAuthor: (found.user ?? found.author)?.login || null,
    labels,
    fixedVersion: status === 'fixed' ? found.milestone?.title : null,
    votes:
      found.reactions?.['+1'] ?? found.reactionGroups.find(({ content }) => content === 'THUMBS_UP')?.users.totalCount,
    createdAt,
    updatedAt,
    closedAt: closed ? (found.closedAt ?? updatedAt) : null,
    comments: (Array.isArray(found.comments) ? found.comments : []).map(({ author, body, createdAt, isMinimized }) => ({
      body,
      createdAt,
      hidden: isMinimized,
      externalAuthor: author?.login || null,
    })),
  };
  const origin = /([^/]+\/[^/]+)\/issues\/\d+$/.exec(found.htmlUrl ?? found.url)?.[1]?.toLowerCase();
  return foreignCandidate(
    ticket,
    { origin, createdMs: found.createdAt?.getTime() },
    found.assignees?.[0]?.login ?? undefined,
  );
}

export function readGithub(records: object[], reading: Reading): Candidate[] {
  let [pullRequests, absentComments] = [0, 0];
  const candidates = records.flatMap((record, index) =>
    at(`Issue ${index + 1} of the file`, () => {
      if ('pull_request' in record && record.pull_request) {
        pullRequests++;
        return [];
      }
      const found = parseInput(issue, inCamelCase(record));
      if (typeof found.comments === 'number') absentComments += found.comments;
      return candidateOf(found, reading);
    }),
  );
  if (pullRequests > 0) reading.warnings.push(`Pull requests are left out: ${pullRequests}.`);
  if (absentComments > 0) {
    reading.warnings.push(
      `The file counts ${absentComments} comments and does not hold them. "gh issue list --json comments,…" includes them.`,
    );
  }
  return candidates;
}
