import type { InboxEntry } from '@/tracker/notifications/inbox';

const SHORTEST_RUN = 4;

export type Run = [InboxEntry, ...InboxEntry[]];

const isSameEdit = (one: InboxEntry, other: InboxEntry) =>
  one.actor === other.actor && one.createdAt.getTime() === other.createdAt.getTime();

/** The tickets of one bulk edit stand together as one run. Every other ticket is a run of its own. */
export function runsOf(entries: InboxEntry[]): Run[] {
  const runs: Run[] = [];
  for (const entry of entries) {
    const last = runs.at(-1);
    if (last && isSameEdit(last[0], entry)) last.push(entry);
    else runs.push([entry]);
  }
  return runs.flatMap((run): Run[] => {
    // A ticket that has more to tell than the bulk edit is not folded away.
    const [first, ...rest] = run.filter(({ unread }) => unread <= 1);
    if (!first || rest.length + 1 < SHORTEST_RUN) return run.map((entry) => [entry]);
    return [...run.filter(({ unread }) => unread > 1).map((entry): Run => [entry]), [first, ...rest]];
  });
}
