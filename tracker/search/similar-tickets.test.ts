import { expect, test } from 'vitest';
import { database } from '@/platform/database/client';
import { hasCorpus } from '@/testing/corpus';
import { useDataFolder } from '@/testing/data-folder';
import { addMember } from '@/testing/members';
import { fileTicket } from '@/tracker/file-ticket';
import { duplicateRecall } from './duplicate-recall.fixture';
import { similarTickets, ticketsSimilarTo } from './similar-tickets';

useDataFolder();

const staff = await addMember('staff');
const file = (title, day, more = {}) => fileTicket(staff, { title, type: 'bug', ...more }, new Date(2026, 0, day));
const titles = (tickets) => tickets.map((ticket) => ticket.title);

test('a draft finds other forms of its words, parts of names, and text without spaces', async () => {
  await file('Crashing when wires are cloned', 1);
  await file('Error screen', 2, { body: 'at UndoManager.Revert()' });
  await file('保存电路板时崩溃', 3);
  const like = async (draft) => titles(await similarTickets(null, draft));
  expect(await like({ title: 'Clone a wire, crash' })).toEqual(['Crashing when wires are cloned']);
  expect(await like({ body: `undo ${'x '.repeat(100_000)}` })).toEqual(['Error screen']);
  expect(await like({ title: '游戏崩溃了' })).toEqual(['保存电路板时崩溃']);
  expect(await like({ title: 'the' })).toEqual([]);
});

test('a stored ticket is compared with those created before it, whatever their numbers', async () => {
  await file('Singer is flat, later', 9);
  await file('Singer is flat, same moment', 5);
  const { number } = await file('Singer is flat', 5, { private: true });
  await file('Singer is flat, same moment but filed next', 5);
  await file('Singer, earlier', 4);
  expect(titles(await ticketsSimilarTo(staff, number, 10))).toEqual(['Singer is flat, same moment', 'Singer, earlier']);
  expect(await ticketsSimilarTo(staff, number, 1)).toHaveLength(1);
  await expect(ticketsSimilarTo(null, number, 10)).rejects.toThrow('no such ticket');
});

test.skipIf(!hasCorpus)(
  "most of Hadoop's duplicates have their original among ten suggestions",
  { timeout: 120_000 },
  async () => {
    await database().ticket.deleteMany();
    const { queries, recall } = await duplicateRecall();
    expect(queries).toBeGreaterThan(60);
    expect(recall).toBeGreaterThanOrEqual(0.85);
  },
);
