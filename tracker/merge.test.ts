import fc from 'fast-check';
import { expect, test } from 'vitest';
import { database } from '@/platform/database/client';
import { useDataFolder } from '@/testing/data-folder';
import { addMember } from '@/testing/members';
import { addComment } from './add-comment';
import { editTicket, editTickets } from './edit-ticket';
import { fileTicket } from './file-ticket';
import { readThread, readTicket } from './read-ticket';
import { bug, followersOf, idsOf, kindOf } from './tracker.fixture';
import { meToo, setVote } from './votes';

useDataFolder();

const [ada, ben, cy, staff] = await Promise.all(['tester', 'tester', 'tester', 'staff'].map(addMember));
const file = async (member, more = {}) => (await fileTicket(member, { ...bug, ...more })).number;

const merge = (number, duplicateOf) => editTicket(staff, number, { duplicateOf });

test('a merge carries votes, followers and versions, and reopening takes back what it brought', async () => {
  const original = await file(ada, { affectedVersions: ['0.91'] });
  const duplicate = await file(ben, { affectedVersions: ['0.91', '0.92'] });
  await meToo(cy, duplicate);
  for (const number of [original, duplicate]) await setVote(staff, number, true);
  await database().ticket.update({ where: { number: duplicate }, data: { voteCount: { increment: 10 } } });

  expect(await merge(duplicate, original)).toMatchObject({
    status: 'duplicate',
    duplicateOf: original,
    closedAt: expect.any(Date),
  });
  expect(await readThread(null, original)).toMatchObject({
    ticket: { votes: 13, affectedVersions: ['0.91', '0.92'] },
    references: [{ number: duplicate, kind: 'duplicate' }],
  });
  expect(await followersOf(original)).toEqual(idsOf(ada, ben, cy));

  await addComment(cy, original, { body: 'Here in my own right' });
  expect(await editTicket(staff, duplicate, { status: 'confirmed' })).toMatchObject({
    duplicateOf: null,
    closedAt: null,
  });
  expect(await readThread(null, original)).toMatchObject({
    ticket: { votes: 1, affectedVersions: ['0.91'] },
    references: [],
  });
  expect(await followersOf(original)).toEqual(idsOf(ada, cy));
});

test('a chain ends at its original, and a cycle is refused', async () => {
  const [first, second, third, fourth] = [await file(ada), await file(ben), await file(cy), await file(cy)];
  await merge(third, second);
  await merge(second, first);
  expect((await merge(fourth, third)).duplicateOf).toBe(first);
  expect((await readTicket(null, first)).votes).toBe(2);
  await setVote(staff, third, true);
  expect((await readTicket(null, first)).votes).toBe(3);
  await expect(merge(first, third)).rejects.toThrow('which is a duplicate of it');
  await expect(merge(first, first)).rejects.toThrow('itself');
  await expect(merge(first, 99_999)).rejects.toThrow('There is no ticket #99999');
  expect(await kindOf(editTicket(ada, first, { duplicateOf: 99_999 }))).toBe('forbidden');
  expect(await kindOf(editTicket(cy, third, { duplicateOf: null }))).toBe('forbidden');
});

test('a merge between a private and a public ticket names the private one to nobody else', async () => {
  const hiding = { private: true, title: 'Exploit', affectedVersions: ['secret build'] };
  const [open, secret] = [await file(ada), await file(ben, hiding)];
  const before = await readThread(cy, open);
  await merge(secret, open);
  await meToo(ben, secret, { version: 'other secret build' });
  expect(await readThread(cy, open)).toEqual(before);
  expect(await followersOf(open)).toEqual(idsOf(ada, ben));

  await merge(secret, null);
  await merge(open, secret);
  await meToo(cy, open, { version: '0.93' });
  expect(await readThread(ada, open)).toMatchObject({
    ticket: { duplicateOf: null },
    changes: [{ field: 'status' }, { field: 'affectedVersions' }],
  });
  expect(await kindOf(readTicket(ada, secret))).toBe('notFound');
  expect((await readTicket(ben, open)).duplicateOf).toBe(secret);
});

test('a duplicate counts for its originals only while it is public', async () => {
  const [first, second, third] = [await file(ada), await file(ben), await file(cy, { affectedVersions: ['0.92'] })];
  await database().ticket.update({ where: { number: third }, data: { voteCount: 10 } });
  await merge(third, second);
  await merge(second, first);
  for (const [number, edit, votes, affectedVersions] of [
    [third, { private: true }, 1, []],
    [third, { hidden: true }, 1, []],
    [third, { private: false, hidden: false }, 12, ['0.92']],
    [second, { hidden: true }, 0, []],
    [third, { private: true }, 0, []],
    [second, { hidden: false }, 1, []],
  ]) {
    await editTicket(staff, number, edit);
    expect(await readTicket(null, first)).toMatchObject({ votes, affectedVersions });
  }
});

test('after any merges are undone, each ticket has only its own votes, followers and versions', async () => {
  const people = [ada, ben, cy, staff];
  const place = fc.nat(3);
  const leavesNothing = fc.asyncProperty(
    fc.array(fc.tuple(place, fc.option(place)), { minLength: 3, maxLength: 6 }),
    async (steps) => {
      const numbers = [];
      for (const member of people) numbers.push(await file(member, { affectedVersions: [member.name] }));
      for (const number of numbers.slice(0, 2)) await setVote(cy, number, true);
      for (const [from, into] of steps) await kindOf(merge(numbers[from], numbers[into] ?? null));
      for (const [index, ticket] of (await editTickets(staff, { numbers, edit: { status: 'new' } })).entries()) {
        expect(ticket).toMatchObject({ votes: Number(index < 2), affectedVersions: [people[index].name] });
        expect(await followersOf(ticket.number)).toEqual(idsOf(people[index]));
      }
    },
  );
  await fc.assert(leavesNothing, { seed: 1, numRuns: 8 });
});
