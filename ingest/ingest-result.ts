import { missingHeadersWarning } from './format/missing-headers';
import { REJECTIONS } from './lines/logged-request';
import type { LogIngester } from './log-ingester';

export interface IngestResult {
  added: number;
  /** Requests that were stored before. */
  known: number;
  /** Lines that are no access lines. */
  skipped: number;
  rejected: number;
}

export const emptyResult = (): IngestResult => ({ added: 0, known: 0, skipped: 0, rejected: 0 });

export function addToResult(result: IngestResult, { added, requests, scanner }: LogIngester): void {
  result.added += added;
  result.known += requests - added;
  result.skipped += scanner.counts.skipped;
  for (const { count } of scanner.counts.rejections.values()) result.rejected += count;
}

/** What the operator should hear about a log, each under a key that stays the same while its numbers grow. */
export function warningsAbout(name: string, { scanner, missingHeaders }: LogIngester): Map<string, string> {
  const warnings = new Map<string, string>();
  for (const [reason, { count, firstLine }] of scanner.counts.rejections) {
    const lines = count === 1 ? `line ${firstLine}` : `${count} lines, from line ${firstLine}`;
    warnings.set(reason, `${name}: rejected ${lines}: ${REJECTIONS[reason]}.`);
  }
  if (missingHeaders.length > 0) warnings.set('headers', `${name}: ${missingHeadersWarning(missingHeaders)}`);
  return warnings;
}
