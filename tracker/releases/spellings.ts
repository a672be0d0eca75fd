import { Prisma } from '@/platform/database/generated/client';
import { distinctValues } from '@/tracker/choices';

/** The same for `0.93`, `V0.93` and `0.93.0`. Order cannot tell this: `latest` and `next` rank alike. */
export const versionKey = (version: string) =>
  version
    .toLowerCase()
    .replace(/^v(?=\d)/, '')
    .replace(/^(\d+(?:\.\d+)*?)(?:\.0)+(?![\d.])/, '$1');

/** A condition on `Ticket t`: it is fixed in, or meant for, one of the versions, however that is spelled. */
export function namesVersionSql(versions: string[]): Prisma.Sql {
  const keys = new Set(versions.map(versionKey));
  const stored = distinctValues('Ticket', 'fixedVersion').filter((name) => keys.has(versionKey(name)));
  // The versions themselves too, for tickets of a transaction that is still open.
  const spellings = [...new Set([...versions, ...stored])];
  return Prisma.sql`t.fixedVersion IN (SELECT value FROM json_each(${JSON.stringify(spellings)}))`;
}
