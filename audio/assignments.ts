import { findInstrument, type Sound, slotOf } from './bank';
import { bankFolder } from './generated-files';
import { httpFolder } from './http-folder';
import type { InstrumentFolder } from './sfz/paths';

export const UPLOADS_URL = '/api/v1/instruments';

/** An uploaded instrument that plays one of the game's ids in place of the bank. */
export interface Assignment {
  gameId: string;
  uploadId: string;
  file: string;
  /** The key that a Drum strikes, if not its General MIDI one. */
  key: number | null;
}

export interface ResolvedSound {
  folder: InstrumentFolder;
  file: string;
  /** The same for all sounds of one folder and file. */
  name: string;
  key: number;
  /** False when a stand-in plays. */
  isKnown: boolean;
}

export type Resolver = (sound: Sound) => ResolvedSound;

const MIDDLE_C = 60;

export const uploadFilesUrl = (uploadId: string) => `${UPLOADS_URL}/${uploadId}/file?path=`;

/** The key that plays a sound on the instrument that is assigned to its id. */
export function assignedKey({ key }: Assignment, sound: Sound): number {
  const { instrument, isKnown } = findInstrument(sound);
  const drumKey = isKnown ? instrument.key : undefined;
  return drumKey === undefined ? (sound.note ?? key ?? MIDDLE_C) : (key ?? drumKey);
}

export function resolverOf(assignments: Assignment[]): Resolver {
  const folders = new Map(assignments.map(({ uploadId }) => [uploadId, httpFolder(uploadFilesUrl(uploadId))]));
  const bySlot = new Map(assignments.map((each) => [slotOf(each.gameId), each]));
  return (sound) => {
    const assigned = bySlot.get(slotOf(sound.instrument));
    if (!assigned) {
      const { instrument, key, isKnown } = findInstrument(sound);
      return { folder: bankFolder, file: instrument.file, name: instrument.file, key, isKnown };
    }
    const { uploadId, file } = assigned;
    const key = assignedKey(assigned, sound);
    return { folder: folders.get(uploadId)!, file, name: `${uploadId}/${file}`, key, isKnown: true };
  };
}

/** Asks the portal what staff have assigned. Anyone may. */
export async function fetchResolver(): Promise<Resolver> {
  const response = await fetch(`${UPLOADS_URL}/assignments`);
  if (!response.ok) throw new Error(`the server answered ${response.status} for the list of instruments`);
  const { items } = (await response.json()) as { items: Assignment[] };
  return resolverOf(items);
}
