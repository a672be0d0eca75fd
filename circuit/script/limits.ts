export const MAX_SOURCE_LENGTH = 200_000;
export const MAX_SOURCE_BYTES = 4 * MAX_SOURCE_LENGTH;
/** Of blocks within blocks, and of operators within operators. */
export const MAX_DEPTH = 400;
export const MAX_WIDTH = 64;
/** Inputs, and outputs. */
export const MAX_PEGS = 4096;
export const MAX_VARIABLES = 5000;
/** An engine takes minutes and gigabytes to optimise a function with many more of either. */
export const MAX_LOOPS = 500;
export const MAX_BRANCHES = 10_000;
export const MAX_REGISTER_BYTES = 4 * 2 ** 20;
/** Of the text after `@print`. */
export const MAX_PRINT_LENGTH = 1000;
/** The fuel of one update. A step is about one operator or statement inside a loop. */
export const MAX_STEPS = 5_000_000;

export const counted = (count: number, noun: string) =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
