import { type Entries, isEntryName, MOST_NAME_LENGTH } from './profiles';

const FORMAT = 'backplane-profile';
const VERSION = 1;
/** The key bindings of some thousands of boards. */
const MOST_BYTES = 2 ** 20;

export type FileProblem = 'tooLarge' | 'notAProfile' | 'newer';

export const writeProfileFile = (name: string, entries: Entries) =>
  `${JSON.stringify({ format: FORMAT, version: VERSION, name, entries }, undefined, 2)}\n`;

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** What reads an entry checks its fields, as it does for whatever else is in the browser's storage. */
export async function readProfileFile(file: Blob): Promise<{ name: string; entries: Entries } | FileProblem> {
  if (file.size > MOST_BYTES) return 'tooLarge';
  const parsed: unknown = await new Response(file).json().catch(() => undefined);
  if (!isRecord(parsed) || parsed.format !== FORMAT) return 'notAProfile';
  const { version, name, entries } = parsed;
  if (Number(version) > VERSION) return 'newer';
  const isWhole =
    isRecord(entries) && Object.entries(entries).every(([key, fields]) => isEntryName(key) && isRecord(fields));
  if (version !== VERSION || typeof name !== 'string' || !name.trim() || !isWhole) return 'notAProfile';
  return { name: name.trim().slice(0, MOST_NAME_LENGTH), entries: entries as Entries };
}
