// How tickets are stored, for the verbs of this folder only.
import { hasRole, type Viewer } from '@/accounts/viewer';
import type { Prisma } from '@/platform/database/generated/client';
import { hasErrorCode, Refusal } from '@/platform/refusal';
import { hashToken } from '@/platform/secrets';

/** Every read of tickets goes through this filter. */
export function visibleTo(viewer: Viewer): Prisma.TicketWhereInput {
  if (hasRole(viewer, 'staff')) return {};
  return viewer ? { OR: [{ private: false }, { authorId: viewer.id }] } : { private: false };
}

/** Hidden and missing tickets get the same answer. */
export const noSuchTicket = () => new Refusal('notFound', 'There is no such ticket.');

/** The one ticket of that number, if the viewer may see it. The number may come straight from an address. */
export function visibleTicket(viewer: Viewer, number: number | string): Prisma.TicketWhereUniqueInput {
  if (!/^\d{1,9}$/.test(String(number))) throw noSuchTicket();
  return { number: Number(number), AND: visibleTo(viewer) };
}

export const AUTHOR = { author: { select: { name: true } } } as const;

export const TICKET_FIELDS = {
  number: true,
  title: true,
  body: true,
  type: true,
  status: true,
  priority: true,
  private: true,
  revision: true,
  createdAt: true,
  updatedAt: true,
  ...AUTHOR,
} as const;

export const COMMENT_FIELDS = { id: true, body: true, createdAt: true, ...AUTHOR } as const;

export function withAuthorName<Row extends { author: { name: string } | null }>(
  row: Row,
): Omit<Row, 'author'> & { author: string | null } {
  return { ...row, author: row.author?.name ?? null };
}

/** The content counts too: a form that the Back button brought back has its old key, and may hold something new. */
export function storedDraftKey(...input: [{ draftKey?: string }, ...unknown[]]): string | null {
  return input[0].draftKey ? hashToken(JSON.stringify(input)) : null;
}

const UNIQUE_VIOLATION = 'P2002';

/** Creates a record, or finds the one that its draft key has made already. */
export function createOnce<Row>(create: () => Promise<Row>, findEarlier: () => Promise<Row>): Promise<Row> {
  return create().catch((error: unknown) =>
    hasErrorCode(error, UNIQUE_VIOLATION) ? findEarlier() : Promise.reject(error),
  );
}
