import { database } from '@/platform/database/client';

export const bug = { title: 'Relay stays closed', body: 'After a reload.', type: 'bug' };

export const kindOf = (attempt: Promise<unknown>) =>
  attempt.then(
    () => 'allowed',
    (error) => error.kind ?? Promise.reject(error),
  );

export async function followersOf(ticketNumber: number) {
  return new Set((await database().follower.findMany({ where: { ticketNumber } })).map((row) => row.userId));
}

export const idsOf = (...members: { id: string }[]) => new Set(members.map((member) => member.id));
