import type { Viewer } from '@/accounts/viewer';
import { Prisma } from '@/platform/database/generated/client';
import { jsonRows } from '@/tracker/records';
import { visibleSql } from '@/tracker/visibility';
import type { Entry } from './schemas';
import { namesVersionSql } from './spellings';

export const SECTIONS = ['feature', 'bug', 'feedback'] as const;
const HEADINGS = { feature: 'New', bug: 'Fixed', feedback: 'From your feedback' };

/** A ticket that was turned down or merged is part of no release, whatever version it names. */
export const IS_PART_OF_RELEASE = Prisma.raw("t.status NOT IN ('wont_fix', 'duplicate')");

export const isFixed = ({ status }: Pick<Entry, 'status'>) => status === 'fixed';

/** The tickets of a version that `reader` may see, by number. */
export async function entriesOf(reader: Viewer, version: string, transaction?: Prisma.TransactionClient) {
  const query = Prisma.sql`SELECT json_group_array(
      json_object('number', t.number, 'title', t.title, 'type', t.type, 'status', t.status)) AS json
    FROM Ticket t WHERE ${namesVersionSql([version])} AND ${IS_PART_OF_RELEASE} AND ${visibleSql(reader)}`;
  const entries: Entry[] = JSON.parse(String(await jsonRows(query, transaction)));
  return entries.sort((a, b) => a.number - b.number);
}

/** A tester's title stays text where it is pasted, and pings no one there. */
const escaped = (text: string) =>
  text
    .replace(/[\\`*_~|<>[\]#&]/g, '\\$&')
    .replace(/^(\d*)([-+.)])(?= |-|$)/, '$1\\$2')
    .replaceAll('@', '@\u200b');

function paragraphsOf(fixed: Entry[], heading: (text: string) => string, line: (entry: Entry) => string): string[] {
  return SECTIONS.flatMap((type) => {
    const lines = fixed.filter((entry) => entry.type === type).map(line);
    return lines.length > 0 ? [heading(HEADINGS[type]) + lines.join('\n')] : [];
  });
}

export function changelogMarkdown(version: string, notes: string, fixed: Entry[], origin: string): string {
  const sections = paragraphsOf(
    fixed,
    (text) => `### ${text}\n\n`,
    ({ number, title }) => `- ${escaped(title)} ([#${number}](${origin}/tickets/${number}))`,
  );
  return `${[`## ${escaped(version)}`, notes, ...sections].filter(Boolean).join('\n\n')}\n`;
}

export function changelogText(notes: string, fixed: Entry[]): string {
  const sections = paragraphsOf(
    fixed,
    (text) => `${text}\n`,
    ({ number, title }) => `• ${title} (#${number})`,
  );
  return [notes, ...sections].filter(Boolean).join('\n\n');
}
