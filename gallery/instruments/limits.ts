import { MEGABYTE } from '@/platform/sizes';

export const MOST_GIGABYTES_AN_UPLOAD = 8;
export const MOST_FILES_AN_UPLOAD = 50_000;
export const MOST_MEGABYTES_A_FILE = 512;
export const LONGEST_PATH = 1000;
export const LONGEST_CREDIT = 1000;

export const MOST_UPLOADS_AN_ACCOUNT = 500;

/** Recordings shrink by a third or so, and text twentyfold. A zip that unpacks to less than the floor may shrink more. */
export const MOST_ZIP_RATIO = 100;
export const ZIP_RATIO_FLOOR_BYTES = 64 * MEGABYTE;
