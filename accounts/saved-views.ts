// A view is a list's address under a name. It is private to whoever saved it, and grants no access to the list.
import { z } from 'zod';
import { database } from '@/platform/database/client';
import { line, parseInput } from '@/platform/parse-input';
import { Refusal } from '@/platform/refusal';
import { requireRole, type Viewer } from './viewer';

export const MOST_VIEWS = 200;
const LONGEST_QUERY = 8000;

/** Only a plain path of the portal, so that a view can never lead to another site. */
const page = z
  .string()
  .max(100)
  .regex(/^(\/[a-z0-9-]+)+$/, 'must be the path of a list, such as /traffic');

/** A view opens at the list's first page. */
function withoutPaging(query: string): string {
  const parameters = new URLSearchParams(query);
  parameters.delete('page');
  return parameters.toString();
}

export const viewsQuery = z.object({ page: page.optional().describe('Only the views of this list') });

export const newView = z.strictObject({
  page,
  name: line(60),
  query: z.string().overwrite(withoutPaging).max(LONGEST_QUERY).describe("The query of the list's address"),
});

export const savedView = z.object({ id: z.int(), page: z.string(), name: z.string(), query: z.string() });
export type SavedView = z.output<typeof savedView>;

const select = { id: true, page: true, name: true, query: true };

export async function listViews(viewer: Viewer, input: unknown): Promise<SavedView[]> {
  const userId = requireRole(viewer, 'tester').id;
  const views = await database().savedView.findMany({ where: { userId, ...parseInput(viewsQuery, input) }, select });
  return views.sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
}

/** Replaces the viewer's view of that list and name, if there is one. */
export async function saveView(viewer: Viewer, input: unknown): Promise<SavedView> {
  const userId = requireRole(viewer, 'tester').id;
  const { query, ...named } = parseInput(newView, input);
  return database().$transaction(async ({ savedView: views }) => {
    if ((await views.count({ where: { userId, NOT: named } })) >= MOST_VIEWS) {
      throw new Refusal('invalid', `An account can have ${MOST_VIEWS} saved views. Delete one first.`);
    }
    const key = { userId, ...named };
    return views.upsert({ where: { userId_page_name: key }, create: { ...key, query }, update: { query }, select });
  });
}

export async function deleteView(viewer: Viewer, input: unknown): Promise<void> {
  const userId = requireRole(viewer, 'tester').id;
  const { id } = parseInput(z.object({ id: z.coerce.number().pipe(z.int32()) }), input);
  const { count } = await database().savedView.deleteMany({ where: { userId, id } });
  if (count === 0) throw new Refusal('notFound', 'You have no such saved view.');
}
