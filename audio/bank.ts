import { FIRST_PERCUSSION_KEY, PERCUSSION, PROGRAMS_BY_FAMILY } from './general-midi';

/** What a component plays: the game's instrument id, and a Singer's MIDI note. A Drum has no note. */
export interface Sound {
  instrument: string;
  note?: number;
}

export type Family = keyof typeof PROGRAMS_BY_FAMILY | 'waves' | 'drums';

export interface BankInstrument {
  /** As in a save file. */
  id: string;
  name: string;
  family: Family;
  /** Its SFZ file in the bank's folder. */
  file: string;
  /** A drum's key in the kit. */
  key?: number;
}

export const BANK_LICENCE_FILE = 'LICENCE.txt';
export const DRUM_KIT_FILE = 'Drums.sfz';
/** Counted from 0. General MIDI calls it channel 10. */
export const DRUM_CHANNEL = 9;

const pascalCase = (name: string) =>
  name.replace(/(?:^|[^a-z\d]+)([a-z\d]?)/gi, (_, first: string) => first.toUpperCase());

const pitched = (prefix: string, name: string, family: Family): BankInstrument => {
  const shortId = prefix + pascalCase(name);
  return { id: `Tung.${shortId}`, name, family, file: `${shortId}.sfz` };
};

/** In the order of their General MIDI program numbers. */
export const PROGRAMS = Object.entries(PROGRAMS_BY_FAMILY).flatMap(([family, names]) =>
  names.map((name) => pitched('', name, family as Family)),
);
export const WAVES = ['Sine', 'Square', 'Triangle', 'Sawtooth', 'Noise'].map((name) =>
  pitched('Waves.', name, 'waves'),
);
export const DRUMS = PERCUSSION.map(
  (name, index): BankInstrument => ({
    id: `Tung.Drums.${pascalCase(name)}`,
    name,
    family: 'drums',
    file: DRUM_KIT_FILE,
    key: FIRST_PERCUSSION_KEY + index,
  }),
);

/** Only a few of the game's ids are known, so case, punctuation and the namespace do not count. */
const simplify = (id: string) =>
  id
    .slice(id.lastIndexOf('.') + 1)
    .toLowerCase()
    .replace(/[^a-z\d]/g, '');

/** Other spellings of General MIDI's names, and plain words for the commonest sounds. */
const ALIASES: Record<string, string> = {
  piano: 'acousticgrandpiano',
  clavi: 'clavinet',
  synthchoir: 'synthvoice',
  shehnai: 'shanai',
  saw: 'sawtooth',
  whitenoise: 'noise',
  kick: 'bassdrum1',
  bassdrum: 'bassdrum1',
  bassdrum2: 'acousticbassdrum',
  snare: 'acousticsnare',
  snaredrum: 'acousticsnare',
  hihat: 'closedhihat',
  clap: 'handclap',
  crash: 'crashcymbal1',
  ride: 'ridecymbal1',
};

const BY_SIMPLE_NAME = new Map([...PROGRAMS, ...WAVES, ...DRUMS].map((each) => [simplify(each.id), each]));
// "Lead1" and "Pad2" stand for "Lead 1 (square)" and "Pad 2 (warm)".
for (const each of PROGRAMS) {
  const numbered = /^\w+ \d(?= \()/.exec(each.name)?.[0];
  if (numbered) BY_SIMPLE_NAME.set(simplify(numbered), each);
}
for (const [alias, name] of Object.entries(ALIASES)) BY_SIMPLE_NAME.set(alias, BY_SIMPLE_NAME.get(name)!);

/** The instrument and key that play a sound. For an unknown id a Singer gets the piano, and a Drum the snare. */
export function findInstrument({ instrument: id, note }: Sound) {
  const known = BY_SIMPLE_NAME.get(simplify(id));
  const instrument = known ?? BY_SIMPLE_NAME.get(note === undefined ? 'snare' : 'piano')!;
  return { instrument, key: instrument.key ?? note ?? 60, isKnown: known !== undefined };
}

/** The same for every spelling of one id. An id that the bank lacks, such as a mod's, keeps its namespace. */
export const slotOf = (id: string): string => (BY_SIMPLE_NAME.get(simplify(id))?.id ?? id).toLowerCase();
