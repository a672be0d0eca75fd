import { audit } from '@/accounts/audit';
import { requireRole, type Viewer } from '@/accounts/viewer';
import { database } from '@/platform/database/client';
import type { Prisma } from '@/platform/database/generated/client';
import { parseInput } from '@/platform/parse-input';
import { matchPeople, type People } from './match-people';
import { findNew, type NewCandidates } from './new-candidates';
import { readFile } from './read-file';
import { readInThread } from './read-in-thread';
import { type ImportResult, importOptions, importResult, type Translation } from './schemas';
import { storeReleases } from './store-releases';
import { keepsNumbers, storeTickets } from './store-tickets';

const SAMPLE_TICKETS = 8;
const LISTED_NAMES = 10;

function listed(names: string[]): string {
  const distinct = [...new Set(names)];
  const more = distinct.length - LISTED_NAMES;
  return distinct.slice(0, LISTED_NAMES).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

function warningsOf(found: NewCandidates, people: People, translations: Translation[]): string[] {
  const unknown = translations.flatMap(({ field, theirs, ours }) => (ours === null ? `${field} "${theirs}"` : []));
  const strangers = found.fresh.flatMap(({ assignee }) => (assignee && !people.assigneeIdOf(assignee) ? assignee : []));
  const isRenumbered = found.fresh.some(({ ticket }) => ticket.number !== null) && !keepsNumbers(found);
  return [
    unknown.length > 0 && `These words are not known, and become labels unless you map them: ${listed(unknown)}.`,
    strangers.length > 0 &&
      `These assignees are not on the team, so their tickets are unassigned: ${listed(strangers)}.`,
    people.unmatched.size > 0 &&
      `Testers here have signed up with these addresses, which proves nothing, so the imported posts only bear their names: ${listed([...people.unmatched.values()].map(({ email }) => email))}.`,
    people.newAccounts.length > 0 &&
      `People who get a tester's account, without a password: ${people.newAccounts.length}.`,
    isRenumbered &&
      'Some numbers are taken, so the tickets get new ones. A "#12" in their texts still names the old number.',
  ].filter((warning) => warning !== false);
}

/** Adds a file's tickets that are not here yet: all of them, or on any fault none. A request's blob is read in a thread. */
export async function importTickets(
  viewer: Viewer,
  file: Uint8Array | Blob,
  input: unknown = {},
  now = new Date(),
): Promise<ImportResult> {
  const member = requireRole(viewer, 'staff');
  const options = parseInput(importOptions, input);
  const { source, candidates, translations, warnings } =
    'arrayBuffer' in file ? await readInThread({ file, options, now }) : readFile(file, options, now);
  // Our own export makes accounts, and writes in their names.
  if (source === 'backplane') requireRole(viewer, 'admin');
  if (options.private) for (const { ticket } of candidates) ticket.private = true;

  async function run(client: Prisma.TransactionClient) {
    const found = await findNew(client, candidates);
    const people = await matchPeople(client, found.fresh);
    if (!options.preview) {
      await storeTickets(client, found, people);
      await storeReleases(client, candidates);
      await audit(client, member, 'tickets.imported', { detail: { source, tickets: found.fresh.length } });
    }
    return importResult.parse({
      imported: found.fresh.length,
      skipped: candidates.length - found.fresh.length,
      source,
      translations,
      warnings: [...warnings, ...warningsOf(found, people, translations)],
      sample: found.fresh.slice(0, SAMPLE_TICKETS).map(({ ticket }) => ticket),
    });
  }
  return options.preview ? run(database()) : database().$transaction(run);
}
