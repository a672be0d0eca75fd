// How boards are stored, for the verbs of this folder only.
import type { Prisma } from '@/platform/database/generated/client';
import { folded } from '@/platform/lists';
import { isTested } from './data-sets/mark';
import type { BoardSummary } from './schemas';

export const SUMMARY_FIELDS = {
  id: true,
  title: true,
  visibility: true,
  takenDownAt: true,
  takedownReason: true,
  version: true,
  components: true,
  wires: true,
  hasSound: true,
  testedBy: true,
  passesTests: true,
  createdAt: true,
  updatedAt: true,
  owner: { select: { name: true } },
  tags: { select: { name: true }, orderBy: { name: 'asc' } },
} as const satisfies Prisma.BoardSelect;

export const VERSION_FIELDS = {
  number: true,
  note: true,
  extension: true,
  fileBytes: true,
  components: true,
  wires: true,
  createdAt: true,
} as const satisfies Prisma.BoardVersionSelect;

export function summaryOf(row: Prisma.BoardGetPayload<{ select: typeof SUMMARY_FIELDS }>): BoardSummary {
  const { owner, tags, takenDownAt, takedownReason, testedBy, ...plain } = row;
  const takedown = takenDownAt && { at: takenDownAt, reason: takedownReason ?? '' };
  const passesTests = isTested({ testedBy }) && row.passesTests === true;
  return { ...plain, passesTests, owner: owner.name, tags: tags.map(({ name }) => name), takedown };
}

/** A board's text, with the columns that are derived from it. */
export function textColumns(title: string, description: string, tags: string[]) {
  return { title, description, sortTitle: folded(title), searchText: folded(title, ...tags, description) };
}

export const tagRows = (tags: string[]) => ({ createMany: { data: tags.map((name) => ({ name })) } });
