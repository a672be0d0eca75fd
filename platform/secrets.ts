import { createHash, randomBytes } from 'node:crypto';
import { existsSync, linkSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dataFile, dataFolder } from './data-folder';
import { flushToDisk } from './durable-files';
import { hasErrorCode } from './refusal';

/** 256 random bits, safe in a URL. */
export function randomToken(): string {
  return randomBytes(32).toString('base64url');
}

/** Tokens are stored as this hash, so a copy of the database lets no one in. */
export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}

/** The data folder's secret of that name, generated on first use. */
export function secret(name: string): string {
  const file = dataFile('secrets', name);
  if (!existsSync(file)) {
    // A link appears whole or not at all, and fails if another process was first: all of them then read the same value.
    const draft = `${file}.${randomToken()}`;
    writeFileSync(draft, randomToken(), { mode: 0o600, flush: true });
    try {
      linkSync(draft, file);
      flushToDisk(dataFolder('secrets'));
    } catch (error) {
      if (!hasErrorCode(error, 'EEXIST')) throw error;
    } finally {
      rmSync(draft);
    }
  }
  return readFileSync(file, 'utf8').trim();
}
