/** Bytes of WebAssembly's binary format, nested as deeply as is convenient. */
export type Code = number | readonly Code[];

export const flatten = (code: Code): number[] => ([code] as unknown[]).flat(Infinity) as number[];

/** Signed LEB128. For a size or an index it is a valid unsigned form too. */
export function leb(value: number): Code {
  const low = value & 0x7f;
  const rest = value >> 7;
  return rest === (low & 0x40 ? -1 : 0) ? low : [low | 0x80, leb(rest)];
}

export function wideLeb(value: bigint): Code {
  return value === BigInt.asIntN(32, value) ? leb(Number(value)) : [Number(value & 0x7fn) | 0x80, wideLeb(value >> 7n)];
}

export const vector = (items: readonly Code[]): Code => [leb(items.length), items];
export const sized = (code: Code): Code => vector(flatten(code));
