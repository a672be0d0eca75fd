import type { Answers } from '@/circuit/player/questions';

export const SCHEMATIC_ANSWERS = {} satisfies Answers;
