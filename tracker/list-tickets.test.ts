import fc from 'fast-check';
import { expect, test } from 'vitest';
import { database } from '@/platform/database/client';
import { useDataFolder } from '@/testing/data-folder';
import { addMember } from '@/testing/members';
import { editTicket } from './edit-ticket';
import { fileTicket } from './file-ticket';
import { listTickets } from './list-tickets';
import { FIRST_ORDERS } from './search/sorting';
import { parseTicketQuery } from './ticket-query';
import { PRIORITIES, STATUSES, TYPES } from './vocabulary';

useDataFolder();

const staff = await addMember('staff');
const list = (parameters, viewer = staff) => listTickets(viewer, parseTicketQuery(new URLSearchParams(parameters)));
const titles = async (parameters) => (await list(parameters)).items.map((ticket) => ticket.title);

const drafts = fc.record({
  type: fc.constantFrom(...TYPES),
  status: fc.constantFrom(...STATUSES),
  priority: fc.constantFrom(...PRIORITIES, null),
  private: fc.boolean(),
  createdAt: fc.integer({ min: 1, max: 9 }).map((day) => new Date(`2026-03-0${day}T23:30:00Z`)),
});
const tickets = [];
for (const { status, createdAt, ...draft } of fc.sample(drafts, { seed: 2, numRuns: 60 })) {
  const { number } = await fileTicket(staff, { title: 'Generated', ...draft }, createdAt);
  tickets.push(await editTicket(staff, number, { status }));
}

test('every filter, order and page size gives what sorting by hand gives', async () => {
  const day = fc.integer({ min: 1, max: 9 }).map((date) => `2026-03-0${date}`);
  const queries = fc.record(
    {
      type: fc.subarray([...TYPES]),
      status: fc.subarray([...STATUSES]),
      priority: fc.subarray([...PRIORITIES.map(String), 'none']),
      from: day,
      to: day,
      sort: fc.constantFrom(...Object.keys(FIRST_ORDERS).filter((sort) => sort !== 'relevance')),
      order: fc.constantFrom('asc', 'desc'),
      limit: fc.integer({ min: 3, max: 30 }),
    },
    { requiredKeys: ['sort', 'limit'] },
  );
  const agrees = fc.asyncProperty(queries, fc.constantFrom(null, staff), async (query, viewer) => {
    const { sort, order = FIRST_ORDERS[sort], from = '0', to = '9' } = query;
    const sign = order === 'asc' ? 1 : -1;
    const rank = (ticket) =>
      ({ type: TYPES.indexOf(ticket.type), status: STATUSES.indexOf(ticket.status) })[sort] ?? ticket[sort];
    const key = (ticket) => (rank(ticket) === null ? 100 : sign * rank(ticket));
    const expected = tickets
      .filter((ticket) => viewer || !ticket.private)
      .filter((ticket) =>
        ['type', 'status', 'priority'].every(
          (name) => !query[name]?.length || query[name].includes(String(ticket[name] ?? 'none')),
        ),
      )
      .filter(
        ({ createdAt }) => createdAt.toISOString().slice(0, 10) >= from && createdAt.toISOString().slice(0, 10) <= to,
      )
      .sort((a, b) => key(a) - key(b) || (sort === 'createdAt' ? sign : -1) * (a.number - b.number));

    const found = [];
    for (let page = 1; page === 1 || (page - 1) * query.limit < expected.length; page++) {
      const { items, total } = await list({ ...query, page }, viewer);
      expect(total).toBe(expected.length);
      found.push(...items);
    }
    expect(found).toEqual(expected);
  });
  await fc.assert(agrees, { seed: 3, numRuns: 150 });
});

test('a kept order takes in tickets that are changed, added or deleted', async () => {
  const writes = fc.record({ number: fc.integer({ min: 1, max: 70 }), priority: fc.constantFrom(...PRIORITIES, null) });
  for (const batch of fc.sample(fc.array(writes, { maxLength: 5 }), { seed: 4, numRuns: 30 })) {
    for (const { number, priority } of batch) {
      const where = { number };
      if (priority === 0) await database().ticket.deleteMany({ where: { number: Math.max(number, 30) } });
      else if ((await database().ticket.updateMany({ where, data: { priority } })).count === 0) {
        await fileTicket(staff, { title: 'Added', type: 'bug', priority }, new Date(0));
      }
    }
    const stored = await database().ticket.findMany({
      orderBy: [{ priority: { sort: 'asc', nulls: 'last' } }, { number: 'desc' }],
    });
    const { items } = await list('sort=priority&order=asc&limit=200');
    expect(items.map((ticket) => ticket.number)).toEqual(stored.map((ticket) => ticket.number));
  }
});

test('days are those of the given time zone, and a time may have any offset', async () => {
  await fileTicket(staff, { title: 'Late', type: 'bug' }, new Date('2026-06-01T23:30:00Z'));
  expect(await titles('from=2026-06-01&to=2026-06-01')).toEqual(['Late']);
  expect(await titles('from=2026-06-01&to=9999-12-31&timezone=America/Denver')).toEqual(['Late']);
  expect(await titles('from=2026-06-01&to=2026-06-01&timezone=Europe/Berlin')).toEqual([]);
  expect(await titles('from=2026-06-02&to=2026-06-02&timezone=Europe/Berlin')).toEqual(['Late']);
  expect(await titles({ from: '2026-06-02T01:30:00+02:00', to: '2026-06-01T23:30:00Z' })).toEqual(['Late']);
});

test.each([
  ['sort=colour', 'sort'],
  ['priority=6', 'priority'],
  ['from=01/02/2027', 'from: must be a day'],
  ['to=2027-02-30', 'to: must be a day'],
  ['page=0', 'page'],
  ['limit=201', 'limit'],
  ['timezone=Mars', 'timezone'],
])('%s is refused by name', (parameters, message) => {
  expect(() => parseTicketQuery(new URLSearchParams(parameters))).toThrow(message);
});
