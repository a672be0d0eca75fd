// What a duplicate brings to its original. Duplicates form a tree, and each ticket holds all that those below it brought.
import { Prisma } from '@/platform/database/generated/client';
import { fieldRefusal } from '@/platform/refusal';
import { isRestricted, recordPulse } from './pulses';
import type { StoredTicket, Write } from './write';

/** The ticket that this one was merged into, the one that that was merged into, and so on. */
export async function originalsOf({ transaction }: Write, ticket: StoredTicket): Promise<StoredTicket[]> {
  const chain = [ticket];
  // An import may have brought a cycle.
  for (let number = ticket.duplicateOfNumber; number !== null && !chain.some((one) => one.number === number); ) {
    const original: StoredTicket = await transaction.ticket.findUniqueOrThrow({ where: { number } });
    chain.push(original);
    number = original.duplicateOfNumber;
  }
  return chain.slice(1);
}

/** Where a merge into `number` ends up: there, or at its original if it is a duplicate itself. */
export async function mergeTarget(write: Write, duplicate: StoredTicket, number: number): Promise<number> {
  const asked = await write.transaction.ticket.findUnique({ where: { number } });
  if (!asked) throw fieldRefusal('duplicateOf', 'invalid', `There is no ticket #${number}.`);
  const chain = [asked, ...(await originalsOf(write, asked))];
  if (chain.some((one) => one.number === duplicate.number)) {
    const cause = asked.number === duplicate.number ? 'itself' : `#${number}, which is a duplicate of it`;
    throw fieldRefusal('duplicateOf', 'invalid', `#${duplicate.number} cannot be merged into ${cause}.`);
  }
  return (chain.at(-1) ?? asked).number;
}

/**
 * The originals that a ticket's votes count for. A count is public, so nothing of it passes on from a private or hidden
 * ticket.
 */
export function countedFor(ticket: StoredTicket, originals: StoredTicket[]): StoredTicket[] {
  const end = [ticket, ...originals].findIndex(isRestricted);
  return end < 0 ? originals : originals.slice(0, end);
}

/** Queries for what the tickets `d` that pass `which` bring. A reporter counts as a vote. */
function broughtBy(which: Prisma.Sql) {
  const from = (table: string) =>
    Prisma.sql`FROM Ticket d JOIN ${Prisma.raw(table)} ON ticketNumber = d.number WHERE ${which}`;
  // Others see votes and versions, and never who follows.
  const isPublic = Prisma.raw('NOT d.private AND NOT d.hidden');
  return {
    voters: Prisma.sql`SELECT userId ${from('Vote')} AND ${isPublic} UNION SELECT d.authorId FROM Ticket d
      JOIN Ticket o ON o.number = d.duplicateOfNumber WHERE ${which} AND d.authorId IS NOT NULL
      AND d.authorId IS NOT o.authorId AND ${isPublic}`,
    followers: Prisma.sql`SELECT userId ${from('Follower')}`,
    versions: Prisma.sql`SELECT version ${from('AffectedVersion')} AND ${isPublic}`,
  };
}

/** Not as the client's own template: it may come from the command's bundle, and would take our fragments for values. */
const execute = ({ transaction }: Write, query: Prisma.Sql) => transaction.$executeRaw(query);

/** An import brings a count of votes without their voters. */
async function votesWithoutVoter({ transaction }: Write, { number, voteCount }: StoredTicket): Promise<number> {
  return Math.max(0, voteCount - (await transaction.vote.count({ where: { ticketNumber: number } })));
}

async function countVotes({ transaction }: Write, number: number, increment: number): Promise<void> {
  await transaction.ticket.updateMany({ where: { number }, data: { voteCount: { increment } } });
}

/** After `duplicate` has been pointed at its original, or has become public or private. */
export async function carryOver(write: Write, duplicate: StoredTicket): Promise<void> {
  const nameless = await votesWithoutVoter(write, duplicate);
  const originals = await originalsOf(write, duplicate);
  const counted = countedFor(duplicate, originals);
  let source = duplicate;
  for (const original of originals) {
    const { number } = original;
    const { voters, followers, versions } = broughtBy(Prisma.sql`d.number = ${source.number}`);
    const votes = await execute(
      write,
      Prisma.sql`INSERT OR IGNORE INTO Vote (ticketNumber, userId, carried, createdAt)
      SELECT ${number}, userId, 1, ${write.at} FROM (${voters})`,
    );
    await countVotes(write, number, votes + (counted.includes(original) ? nameless : 0));
    await execute(
      write,
      Prisma.sql`INSERT OR IGNORE INTO Follower (ticketNumber, userId, carried)
      SELECT ${number}, userId, 1 FROM (${followers})
      WHERE userId NOT IN (SELECT userId FROM Unfollower WHERE ticketNumber = ${number})`,
    );
    await execute(
      write,
      Prisma.sql`INSERT OR IGNORE INTO AffectedVersion (ticketNumber, version, carried)
      SELECT ${number}, version, 1 FROM (${versions})`,
    );
    await recordPulse(write.transaction, number, { restricted: !counted.includes(original) });
    source = original;
  }
}

/** After a duplicate has changed from what `former` holds: takes back what no duplicate brings any more. */
export async function takeBack(write: Write, former: StoredTicket): Promise<void> {
  const nameless = await votesWithoutVoter(write, former);
  const originals = await originalsOf(write, former);
  const counted = countedFor(former, originals);
  for (const original of originals) {
    const { number } = original;
    const { voters, followers, versions } = broughtBy(Prisma.sql`d.duplicateOfNumber = ${number}`);
    const keepOnly = (table: string, column: string, kept: Prisma.Sql) =>
      execute(
        write,
        Prisma.sql`DELETE FROM ${Prisma.raw(table)}
        WHERE ticketNumber = ${number} AND carried AND ${Prisma.raw(column)} NOT IN (${kept})`,
      );
    await countVotes(
      write,
      number,
      -(await keepOnly('Vote', 'userId', voters)) - (counted.includes(original) ? nameless : 0),
    );
    await keepOnly('Follower', 'userId', followers);
    await keepOnly('AffectedVersion', 'version', versions);
    await recordPulse(write.transaction, number, { restricted: !counted.includes(original) });
  }
}
