// The terms by which tickets are compared. A change here needs a new INDEX_VERSION in index-tables.ts.
import { stemmer } from 'stemmer';
import { isUnspaced, wholeWords, wordParts } from './words';

/** A long body is a pasted log, whose start says what it is about. */
export const COMPARED_CHARACTERS = 10_000;

const TITLE_WEIGHT = 3;

/** The index tells how often a ticket has a term only as the highest of these that it reaches. */
export const FREQUENCIES = [1, 2, 3, 6];

/** They would weigh next to nothing, and take the longest to read. */
const STOP_WORDS = new Set(
  `a an and are as at be been but by for from had has have i if in is it its me my of on or our so that the their then
  there these they this to was we were when which will with would you`.split(/\s+/),
);

/** Stems, of names both whole and in parts. Where a script has no spaces, pairs of characters. */
export function termsOf(text: string): string[] {
  const start = text.slice(0, COMPARED_CHARACTERS);
  const parts = wordParts(start);
  const known = new Set(parts);
  const names = wholeWords(start).filter((word) => !known.has(word));
  return [...parts, ...names].flatMap((word, place) => {
    if (!isUnspaced(word)) return STOP_WORDS.has(word) ? [] : stemmer(word);
    const next = parts[place + 1] ?? '';
    return isUnspaced(next) ? word + next : word;
  });
}

export const termToken = (term: string, frequency: number) => `${frequency}+${term}`;

/** One token for each distinct term. */
export function comparableText(title: string, body: string): string {
  const counts = new Map<string, number>();
  for (const term of termsOf(title)) counts.set(term, (counts.get(term) ?? 0) + TITLE_WEIGHT);
  for (const term of termsOf(body)) counts.set(term, (counts.get(term) ?? 0) + 1);
  const reached = (count: number) => FREQUENCIES.findLast((frequency) => frequency <= count)!;
  return Array.from(counts, ([term, count]) => termToken(term, reached(count))).join(' ');
}
