import { z } from 'zod';
import { MAX_SOURCE_LENGTH } from '@/circuit/script/limits';
import { line, paragraphs } from '@/platform/parse-input';

export const MOST_SCRIPTS = { board: 200, published: 2000 };
/** Of all the scripts of one board together. They are sent with its page. */
export const MOST_CHARACTERS_A_BOARD = 1_000_000;
/** Of all the published scripts together. They are sent with the page that opens local files. */
export const MOST_CHARACTERS_PUBLISHED = 1_000_000;

export const newScript = z.strictObject({ source: paragraphs(MAX_SOURCE_LENGTH).min(1) });
export const namedType = z.object({ typeId: line(200) });

export const definition = z.object({
  typeId: z.string(),
  origin: z.enum(['board', 'published', 'builtIn']),
  source: z.string(),
});

/** The script that a mod's part runs, and where it comes from. */
export type Definition = z.infer<typeof definition>;
