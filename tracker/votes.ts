// A member's interest in a ticket: their vote, and whether they follow it.

import { requireRole, type Viewer } from '@/accounts/viewer';
import { parseInput } from '@/platform/parse-input';
import { postComment } from './add-comment';
import { applyChanges } from './apply-changes';
import { chooseFollowing } from './following';
import { countedFor, originalsOf } from './merge';
import { countVote, mayTakePart, requireUnlocked } from './permissions';
import { report } from './report';
import { type Interest, sameHere } from './schemas';
import { maySee } from './visibility';
import { type StoredTicket, storedTicket, type Write, writing } from './write';

async function showInterest(
  viewer: Viewer,
  number: number | string,
  now: Date,
  work: (write: Write, ticket: StoredTicket) => Promise<void>,
): Promise<Interest> {
  const member = requireRole(viewer, 'tester');
  countVote(member);
  return writing(member, now, async (write) => {
    const ticket = await storedTicket(write, number);
    await work(write, ticket);
    const own = { where: { userId: member.id } };
    const { voteCount, votes, followers } = await write.transaction.ticket.findUniqueOrThrow({
      where: { number: ticket.number },
      select: { voteCount: true, votes: own, followers: own },
    });
    return { votes: voteCount, voted: votes.length > 0, following: followers.length > 0 };
  });
}

/** A vote for a duplicate counts for what it was merged into as well. */
async function vote(write: Write, ticket: StoredTicket, isFor: boolean): Promise<void> {
  const { transaction, actor, at } = write;
  requireUnlocked(actor, ticket);
  const originals = countedFor(ticket, await originalsOf(write, ticket));
  for (const { number: ticketNumber } of [ticket, ...originals.filter((one) => mayTakePart(actor, one))]) {
    const row = { ticketNumber, userId: actor.id };
    const carried = ticketNumber !== ticket.number;
    const removed = await transaction.vote.deleteMany({ where: carried ? { ...row, carried } : row });
    const isAdded = isFor && !(carried && (await transaction.vote.count({ where: row })));
    if (isAdded) await transaction.vote.create({ data: { ...row, carried, createdAt: at } });
    const increment = Number(isAdded) - removed.count;
    if (increment === 0) continue;
    await transaction.ticket.updateMany({ where: { number: ticketNumber }, data: { voteCount: { increment } } });
    await report(write, { kind: 'voted', ticketNumber });
  }
}

export function setVote(viewer: Viewer, number: number | string, isFor: boolean, now = new Date()) {
  return showInterest(viewer, number, now, (write, ticket) => vote(write, ticket, isFor));
}

export function setFollowing(viewer: Viewer, number: number | string, isFollowing: boolean, now = new Date()) {
  return showInterest(viewer, number, now, (write, ticket) => chooseFollowing(write, ticket.number, isFollowing));
}

/** "This happens to me too": a vote, following, and the version in which it happens. */
export function meToo(viewer: Viewer, number: number | string, input: unknown = {}, now = new Date()) {
  return showInterest(viewer, number, now, async (write, ticket) => {
    const { version, attachments } = parseInput(sameHere, input);
    await vote(write, ticket, true);
    if (attachments.length > 0) await postComment(write, ticket, { body: '', private: false, attachments, version });
    const originals = await originalsOf(write, ticket);
    const counted = [ticket, ...countedFor(ticket, originals)];
    for (const one of [ticket, ...originals]) {
      if (!maySee(write.actor, one) || !mayTakePart(write.actor, one)) continue;
      await chooseFollowing(write, one.number, true);
      if (version && counted.includes(one))
        await applyChanges(write, await storedTicket(write, one.number), { addVersions: [version] });
    }
  });
}
