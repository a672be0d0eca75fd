import { turns } from '@/platform/turns';

/**
 * For the gallery's writes. Equal saves share a stored file, so a deletion could otherwise remove the file that an
 * upload has just stored and not yet recorded.
 */
export const inTurn = turns('gallery writes');
