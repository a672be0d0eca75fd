/** In bytes. Limits and quotas go in steps of 1,024. */
export const MEGABYTE = 2 ** 20;
export const GIGABYTE = 2 ** 30;
