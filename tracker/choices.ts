import { requireRole, type Viewer } from '@/accounts/viewer';
import { readRows } from '@/platform/database/reader';
import { compareVersions } from './crashes/versions';
import { listTeam } from './people';
import type { Person } from './schemas';

/** What staff's pickers offer. */
export interface Choices {
  team: Person[];
  labels: string[];
  /** Newest first. */
  versions: string[];
}

const MOST_LABELS = 500;
const MOST_VERSIONS = 50;

/** Hops from one value to the next in the column's index, so the number of tickets does not count. */
export function distinctValues(table: string, column: string): string[] {
  return readRows<{ name: string }>(`WITH RECURSIVE found (name) AS (SELECT min(${column}) FROM ${table}
      UNION ALL SELECT (SELECT min(${column}) FROM ${table} WHERE ${column} > found.name) FROM found WHERE name NOT NULL)
    SELECT name FROM found WHERE name NOT NULL`).map((row) => row.name);
}

export function triageChoices(viewer: Viewer): Choices {
  requireRole(viewer, 'staff');
  const versions = new Set([...distinctValues('Release', 'version'), ...distinctValues('AffectedVersion', 'version')]);
  return {
    team: listTeam(viewer),
    labels: distinctValues('TicketLabel', 'name').slice(0, MOST_LABELS),
    versions: [...versions].sort((a, b) => compareVersions(b, a)).slice(0, MOST_VERSIONS),
  };
}
