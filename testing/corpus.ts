import { join } from 'node:path';

/** Real files that belong to others. Tests that read them are skipped unless BACKPLANE_CORPUS names their folder. */
export const hasCorpus = Boolean(process.env.BACKPLANE_CORPUS);

export const corpusPath = (...parts: string[]) => join(process.env.BACKPLANE_CORPUS ?? '', ...parts);
