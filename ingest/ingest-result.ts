import { missingHeadersWarning } from './format/missing-headers';
import { REJECTIONS } from './lines/logged-request';
import type { LogIngester } from './log-ingester';

export interface IngestResult {
  added: number;
  /** Requests that were stored before. */
  known: number;
  /** Lines that are no access lines, and requests that are older than retention allows. */
  skipped: number;
  rejected: number;
}

export const emptyResult = (): IngestResult => ({ added: 0, known: 0, skipped: 0, rejected: 0 });

export function addToResult(result: IngestResult, { added, expired, requests, scanner }: LogIngester): void {
  result.added += added;
  result.known += requests - added - expired;
  result.skipped += scanner.counts.skipped + expired;
  for (const { count } of scanner.counts.rejections.values()) result.rejected += count;
}

/** What the operator should hear about a log, each under a key that stays the same while its numbers grow. */
export function warningsAbout(name: string, { scanner, missingHeaders, expired }: LogIngester): Map<string, string> {
  const warnings = new Map<string, string>();
  for (const [reason, { count, firstLine }] of scanner.counts.rejections) {
    const lines = count === 1 ? `line ${firstLine}` : `${count} lines, from line ${firstLine}`;
    warnings.set(reason, `${name}: rejected ${lines}: ${REJECTIONS[reason]}.`);
  }
  if (expired > 0) {
    warnings.set(
      'expired',
      `${name}: requests skipped as older than the retention (the admin page's, or BACKPLANE_RETENTION_DAYS) allows: ${expired}.`,
    );
  }
  if (missingHeaders.length > 0) warnings.set('headers', `${name}: ${missingHeadersWarning(missingHeaders)}`);
  return warnings;
}
