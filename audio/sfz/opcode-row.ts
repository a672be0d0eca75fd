/** Stands for an opcode that the file does not set, where no value could say so. */
export const UNSET = -(2 ** 40);

export interface Opcode {
  default: number;
  min: number;
  max: number;
  aliases?: string[];
  /** Takes note names, and moves with note_offset and octave_offset. */
  isKey?: boolean;
  /** The words that it takes. A region stores the word's position. */
  words?: readonly string[];
  /** Also exists as NAME_onccN and its kin. */
  controllable?: boolean;
}

export const number = (initial: number, min: number, max: number, ...aliases: string[]): Opcode => ({
  default: initial,
  min,
  max,
  aliases,
});
export const controllable = (...row: Parameters<typeof number>): Opcode => ({ ...number(...row), controllable: true });
export const key = (initial: number): Opcode => ({ ...number(initial, -1, 127), isKey: true });
export const choice = (words: Record<string, number>, initial: number, ...aliases: string[]): Opcode => ({
  ...number(initial, 0, Object.keys(words).length - 1, ...aliases),
  words: Object.keys(words),
});

/** Gives each name its position in the list. */
export const positions = <const Name extends string>(names: readonly Name[]) =>
  Object.fromEntries(names.map((name, position) => [name, position])) as Record<Name, number>;

/** Gives each row its position in the table. */
export const fieldsOf = <Name extends string>(rows: Record<Name, Opcode>) => positions(Object.keys(rows) as Name[]);

export const prefixed = <Prefix extends string, Name extends string>(prefix: Prefix, rows: Record<Name, Opcode>) =>
  Object.fromEntries(Object.entries(rows).map(([name, row]) => [`${prefix}_${name}`, row])) as Record<
    `${Prefix}_${Name}`,
    Opcode
  >;
