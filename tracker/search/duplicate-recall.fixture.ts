import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { OPERATOR } from '@/accounts/viewer';
import { database } from '@/platform/database/client';
import { corpusPath } from '@/testing/corpus';
import { ticketsSimilarTo } from './similar-tickets';

const readCsv = (name: string) =>
  parse<Record<string, string>>(readFileSync(corpusPath('tickets/dups', name)), { columns: true, bom: true });

/** Jira's `30/Sep/21 17:20`. */
const dateOf = (text: string) => new Date(`${text.replace(/^(\d+)\/(\w+)\/(\d+)/, '$1 $2 20$3')} UTC`);

/**
 * Stores Hadoop's bug reports in the empty data folder. Of those that have an earlier duplicate, gives the share for
 * which one is among the first ten suggestions.
 */
export async function duplicateRecall() {
  const reports = readCsv('hadoop_bugs.csv')
    .map((row) => ({
      externalId: row['Issue id']!,
      title: row.Summary!,
      body: row.Description!,
      createdAt: dateOf(row.Created!),
    }))
    .sort((a, b) => +a.createdAt - +b.createdAt)
    .map((report, place) => ({ ...report, number: place + 1, updatedAt: report.createdAt }));
  await database().ticket.createMany({
    data: reports.map((report) => ({ ...report, type: 'bug', status: 'new', stage: 0 })),
  });

  const numbers = new Map(reports.map(({ externalId, number }) => [externalId, number]));
  const groups = new Map<number, number[]>();
  for (const link of readCsv('hadoop_bugs-combined.csv')) {
    const linked = `${link['Issue id']},${link['Duplicate id']}`
      .split(',')
      .flatMap((id) => numbers.get(id.trim()) ?? []);
    const group = [...new Set(linked.flatMap((number) => groups.get(number) ?? number))];
    for (const number of group) groups.set(number, group);
  }

  const later = [...groups].filter(([number, group]) => number > Math.min(...group));
  let found = 0;
  for (const [number, group] of later) {
    const suggested = await ticketsSimilarTo(OPERATOR, number, 10);
    if (suggested.some((ticket) => group.includes(ticket.number))) found++;
  }
  return { queries: later.length, recall: found / later.length };
}
