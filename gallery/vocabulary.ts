export const VISIBILITIES = ['public', 'unlisted', 'private'] as const;

export const LONGEST_TITLE = 120;
export const LONGEST_DESCRIPTION = 20_000;
export const LONGEST_TAG = 40;
export const MOST_TAGS = 20;
export const LONGEST_NOTE = 300;
export const LONGEST_REASON = 2000;

export const MOST_VERSIONS_A_BOARD = 500;
export const MOST_BOARDS_AN_ACCOUNT = 2000;

/** What chat programs expect of a link's picture. */
export const PICTURE_SIZE = { width: 1200, height: 630 } as const;
