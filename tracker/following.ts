import type { Write } from './write';

/** Makes these accounts follow a ticket, unless they have stopped following it. */
export async function followByDefault({ transaction }: Write, ticketNumber: number, ids: (string | null)[]) {
  await transaction.$executeRaw`INSERT INTO Follower (ticketNumber, userId)
    SELECT ${ticketNumber}, id FROM User WHERE id IN (SELECT value FROM json_each(${JSON.stringify(ids)}))
      AND id NOT IN (SELECT userId FROM Unfollower WHERE ticketNumber = ${ticketNumber})
    ON CONFLICT DO UPDATE SET carried = 0`;
}

/** The actor's own choice, which no default overrules. */
export async function chooseFollowing(write: Write, ticketNumber: number, isFollowing: boolean) {
  const { transaction, actor } = write;
  const row = { ticketNumber, userId: actor.id };
  await transaction.unfollower.deleteMany({ where: row });
  if (isFollowing) return followByDefault(write, ticketNumber, [actor.id]);
  await transaction.follower.deleteMany({ where: row });
  await transaction.unfollower.create({ data: row });
}
