import { parseInput } from '@/platform/parse-input';
import { messageOf, Refusal } from '@/platform/refusal';
import { archivedTicket } from '@/tracker/export/archive';
import { at, type Candidate, momentMark, noteCrashes, scrubTicket } from './candidate';
import { readCsv } from './read-csv';
import { readGithub } from './read-github';
import type { Reading } from './reading';
import type { ImportOptions, ImportResult } from './schemas';
import { Translator } from './translator';

/** Just under the longest string that Node can hold. */
export const LARGEST_IMPORT_MEGABYTES = 500;
export const TOO_LARGE = `An import may have ${LARGEST_IMPORT_MEGABYTES} MB.`;

function textOf(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal('invalid', 'The file is not UTF-8 text. From a spreadsheet, save it as "CSV UTF-8".');
  }
}

/** As copied from a chat. */
const FENCED = /^```\w*\s*\n(.*)\n```$/s;

const STRING_OR_GAP = /"[^"\\]*(?:\\.[^"\\]*)*"?|(?<=[\]}])\s*(?=[[{])/g;

/** One value, or several in a row, as `gh api --paginate` and `jq -c` write them. */
function jsonOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    try {
      return JSON.parse(`[${text.replace(STRING_OR_GAP, (match) => (match.startsWith('"') ? match : ','))}]`);
    } catch {
      throw new Refusal('invalid', `The file begins as JSON, but is damaged or cut short: ${messageOf(error)}`);
    }
  }
}

/** The records in pages, in a search's `items` or in a recorded `response`. */
function recordsIn(value: unknown, depth = 0): object[] {
  if (typeof value !== 'object' || value === null || depth > 8) {
    throw new Refusal('invalid', "The JSON is neither GitHub's issues nor an export of Backplane.");
  }
  if (Array.isArray(value)) return value.flatMap((item) => recordsIn(item, depth + 1));
  const inner =
    'title' in value ? undefined : Object.entries(value).find(([key]) => /^(items|issues|response)$/.test(key));
  return inner ? recordsIn(inner[1], depth + 1) : [value];
}

function ownCandidate(record: object, index: number): Candidate {
  const ticket = at(`Ticket ${index + 1} of the file`, () => parseInput(archivedTicket, record));
  return { ticket, marks: [momentMark(ticket.number ?? '', ticket.createdAt.getTime()), ...ticket.importMarks] };
}

export interface FileRead extends Pick<ImportResult, 'source' | 'translations' | 'warnings'> {
  candidates: Candidate[];
}

/** The kind of file is told from its content. */
function candidatesOf(bytes: Uint8Array, reading: Reading): Pick<FileRead, 'source' | 'candidates'> {
  const text = textOf(bytes).trim().replace(FENCED, '$1');
  if (!text) throw new Refusal('invalid', 'The file is empty.');
  if (!/^(\{|\[\s*[[\]{])/.test(text)) return { source: 'csv', candidates: readCsv(text, reading) };
  const records = recordsIn(jsonOf(text));
  if (records.some((record) => 'status' in record && 'title' in record))
    return { source: 'backplane', candidates: records.map(ownCandidate) };
  return { source: 'github', candidates: readGithub(records, reading) };
}

/** Text is scrubbed only on request, and after the marks that know a ticket again are made. */
export function readFile(bytes: Uint8Array, options: ImportOptions, now: Date): FileRead {
  const reading: Reading = { options, translator: new Translator(options.map), warnings: [], now };
  const { source, candidates } = candidatesOf(bytes, reading);
  const { warnings, translator } = reading;
  if (options.scrub && source === 'backplane') {
    throw new Refusal('invalid', "Backplane's own export is imported as it is, and cannot be scrubbed.");
  }
  const scrubbed = options.scrub ? candidates.filter(({ ticket }) => scrubTicket(ticket)).length : 0;
  if (scrubbed > 0) warnings.push(`Tickets from whose text addresses, user names or keys are removed: ${scrubbed}.`);
  if (source !== 'backplane') for (const { ticket } of candidates) noteCrashes(ticket);
  return { source, candidates, warnings, translations: translator.translations };
}
