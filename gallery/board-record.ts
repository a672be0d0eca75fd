import type { Prisma } from '@/platform/database/generated/client';

/** What anyone who holds a board's link may know about it. */
export const BOARD_FIELDS = {
  id: true,
  title: true,
  visibility: true,
  fileName: true,
  fileBytes: true,
  components: true,
  wires: true,
  createdAt: true,
  owner: { select: { id: true, name: true } },
} as const satisfies Prisma.BoardSelect;

export type BoardRecord = Prisma.BoardGetPayload<{ select: typeof BOARD_FIELDS }>;
