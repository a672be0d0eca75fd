/** For a transaction. Writes take turns, and a crowd's turn, or one after a bulk edit, comes later than Prisma would wait. */
export const PATIENCE = { maxWait: 60_000, timeout: 60_000 };
