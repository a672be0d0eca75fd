/** Bytes of WebAssembly's binary format, nested as deeply as is convenient. */
export type Code = number | readonly Code[];

export const flatten = (code: Code): number[] => (typeof code === 'number' ? [code] : code.flatMap(flatten));

/** Signed LEB128. For a size or an index it is a valid unsigned form too. */
export function leb(value: number): Code {
  const low = value & 0x7f;
  const rest = value >> 7;
  return rest === (low & 0x40 ? -1 : 0) ? low : [low | 0x80, leb(rest)];
}

export const vector = (items: readonly Code[]): Code => [leb(items.length), items];
export const sized = (code: Code): Code => vector(flatten(code));
