import { CHEESE_UTIL_PARTS } from './cheese-util';
import { HUNTA_CPU_PARTS } from './hunta-cpu';

/** The mod parts that work on every board, by type id. */
export const BUILT_IN_PARTS = new Map([...CHEESE_UTIL_PARTS, ...HUNTA_CPU_PARTS]);
