import { dictionary } from './words';

/** Each field's column names in our own export, Jira, Bugzilla, GitLab and people's sheets. Earlier names win. */
const COLUMN_NAMES = {
  id: 'issue key, key, number, issue id, bug id, ticket id, ticket number, issue number, id, no, nr, ref',
  title: 'title, summary, short desc, subject, headline, issue title, bug title',
  body: 'body, description, details, long desc, text, notes',
  type: 'type, issue type, bug type, ticket type, work type, kind, tracker',
  status: 'status, bug status, state',
  resolution: 'resolution',
  priority: 'priority, prio',
  severity: 'severity, bug severity',
  created:
    'created at, created, created on, created at (UTC), created date, date created, opened, open date, creation ts, creation time, reported, reported on, date reported, submitted, timestamp, date',
  updated:
    'updated at, updated, updated on, updated at (UTC), changed, changed date, last changed, last change time, modified, last modified, last updated',
  closed:
    'closed at, resolved, closed, closed on, closed at (UTC), resolved at, resolution date, last resolved, cf last resolved, completed',
  author: 'author, reporter real name, reporter, reported by, submitted by, created by, creator',
  assignee: 'assignee, assigned to, owner',
  labels: 'labels, label, tags, keywords, component/s, component',
  affectedVersions: 'affected versions, affected version, affects version/s, affects version, version, versions',
  fixedVersion: 'fixed version, fix version/s, fix version, fixed in',
  votes: 'votes',
  private: 'private, confidential, visibility, hidden',
  securityLevel: 'security level, security, groups, group',
  comments: 'comment, comments',
} as const;

export type Field = keyof typeof COLUMN_NAMES;

/** Jira repeats a column for each value of these. */
const MANY_COLUMNS = new Set<Field>(['labels', 'affectedVersions', 'comments', 'private', 'securityLevel']);

const columnOf = dictionary(
  (Object.keys(COLUMN_NAMES) as Field[]).flatMap((field) =>
    COLUMN_NAMES[field]
      .split(',')
      .map((name, rank): [{ field: Field; rank: number }, string] => [{ field, rank }, name]),
  ),
);

export const TITLE_COLUMNS = 'Title, Summary or Subject';

/** The indexes of the columns that each field is read from. */
export function fieldsOfHeader(header: string[]): Map<Field, number[]> {
  const known = header.flatMap((name, index) => {
    const column = columnOf(name.trim() === '#' ? 'id' : name);
    return column ? [{ ...column, index }] : [];
  });
  const fields = new Map<Field, number[]>();
  for (const { field, index } of known.toSorted((a, b) => a.rank - b.rank)) {
    const earlier = fields.get(field) ?? [];
    if (earlier.length === 0 || MANY_COLUMNS.has(field)) fields.set(field, [...earlier, index]);
  }
  return fields;
}
