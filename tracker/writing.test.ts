import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { useDataFolder } from '@/testing/data-folder';
import { addMember } from '@/testing/members';
import { addComment } from './add-comment';
import { editTicket } from './edit-ticket';
import { fileTicket } from './file-ticket';
import { listTickets } from './list-tickets';
import { readThread, readTicket } from './read-ticket';
import { parseTicketQuery } from './ticket-query';
import { bug, kindOf } from './tracker.fixture';
import { LONGEST_BODY, LONGEST_TITLE } from './vocabulary';

useDataFolder();

const [reporter, other, staff] = [await addMember('tester'), await addMember('tester'), await addMember('staff')];

describe('filing', () => {
  test('starts a ticket as new, with no priority', async () => {
    expect(await fileTicket(reporter, bug)).toMatchObject({
      ...bug,
      status: 'new',
      priority: null,
      private: false,
      author: reporter.name,
    });
  });

  test.each([0, 5])('lets only staff give priority %i', async (priority) => {
    expect(await kindOf(fileTicket(null, { ...bug, priority }))).toBe('signedOut');
    expect(await kindOf(fileTicket(reporter, { ...bug, priority }))).toBe('forbidden');
    expect((await fileTicket(staff, { ...bug, priority })).priority).toBe(priority);
  });

  test.each([
    [{ title: ' \n ' }, 'title: is required'],
    [{ title: '\u200b' }, 'title: is required'],
    [{ title: 'x'.repeat(LONGEST_TITLE + 1) }, 'title: is longer than 300'],
    [{ body: 'x'.repeat(LONGEST_BODY + 1) }, 'body: is longer than 200000'],
    [{ type: 'rant' }, 'type: '],
    [{ priority: 6 }, 'from 0 to 5'],
    [{ priority: -1 }, 'from 0 to 5'],
    [{ priority: 2.5 }, 'from 0 to 5'],
    [{ priority: '3' }, 'from 0 to 5'],
    [{ privat: true }, 'privat: is not known'],
  ])('refuses bad input %#', async (fault, message) => {
    await expect(fileTicket(staff, { ...bug, ...fault })).rejects.toThrow(message);
  });

  test('takes texts at their limits', async () => {
    const longest = { title: '😀'.repeat(LONGEST_TITLE), body: 'x'.repeat(LONGEST_BODY) };
    expect(await fileTicket(staff, { ...bug, ...longest })).toMatchObject(longest);
  });

  test('keeps any text as it was typed', async () => {
    const text = fc.oneof(
      fc.string({ unit: 'grapheme' }),
      fc.constantFrom('2027-01-02T10:00:00.000+00:00', '007', 'null', '{"a":1}', '  indented'),
    );
    const keepsText = fc.asyncProperty(text, async (body) => {
      const { number } = await fileTicket(staff, { ...bug, body });
      expect((await readTicket(null, number)).body).toBe(body.trimEnd());
    });
    await fc.assert(keepsText, { seed: 1, numRuns: 60 });
    expect((await fileTicket(staff, { ...bug, body: 'a\0b\r\nc\ud800' })).body).toBe('a\uFFFDb\nc\uFFFD');
  });

  test('files a form that was sent twice once, and a form that was filled in anew again', async () => {
    const [first, second] = await Promise.all([1, 2].map(() => fileTicket(reporter, { ...bug, draftKey: 'form' })));
    expect(second.number).toBe(first.number);
    expect((await fileTicket(reporter, { ...bug, title: 'Another', draftKey: 'form' })).number).not.toBe(first.number);

    await Promise.all([1, 2].map(() => addComment(other, first.number, { body: 'Me too', draftKey: 'form' })));
    expect((await readThread(null, first.number)).comments).toHaveLength(1);
  });

  test('gives fifty tickets filed at once fifty numbers', async () => {
    const filed = await Promise.all(Array.from({ length: 50 }, () => fileTicket(staff, bug)));
    expect(new Set(filed.map((ticket) => ticket.number)).size).toBe(50);
  });
});

describe('editing', () => {
  test.each([
    [{ title: 'Better title' }, ['signedOut', 'forbidden', 'allowed']],
    [{ status: 'fixed' }, ['signedOut', 'forbidden', 'forbidden']],
    [{ priority: 0 }, ['signedOut', 'forbidden', 'forbidden']],
  ])('%o by a visitor, another tester and the reporter', async (edit, expected) => {
    const { number } = await fileTicket(reporter, bug);
    for (const [index, viewer] of [null, other, reporter].entries()) {
      expect(await kindOf(editTicket(viewer, number, edit))).toBe(expected[index]);
    }
    expect(await editTicket(staff, number, edit)).toMatchObject({ ...bug, ...edit });
  });

  test('records real changes only, and does not show edited text again', async () => {
    const { number } = await fileTicket(reporter, bug);
    await editTicket(staff, number, { status: 'confirmed', priority: 0, type: 'bug' });
    await editTicket(staff, number, { priority: null });
    await editTicket(reporter, number, { body: 'My address' });
    await editTicket(reporter, number, { body: 'Gone' });
    const { changes } = await readThread(null, number);
    expect(changes.map(({ field, after }) => `${field}=${after}`)).toEqual([
      'status=confirmed',
      'priority=0',
      'priority=null',
      'body=null',
      'body=null',
    ]);
  });

  test('refuses an edit of an older revision, which triage does not make', async () => {
    const { number, revision } = await fileTicket(reporter, bug);
    await editTicket(staff, number, { priority: 3 });
    await editTicket(reporter, number, { body: 'Mine', revision });
    expect(await kindOf(editTicket(staff, number, { body: 'Theirs', revision }))).toBe('conflict');
    expect((await readTicket(null, number)).body).toBe('Mine');
  });
});

test('a private ticket is, to others, the same as one that does not exist', async () => {
  const { number } = await fileTicket(reporter, { ...bug, title: 'Exploit', private: true });
  const verbs = [
    readTicket,
    readThread,
    (viewer, n) => editTicket(viewer, n, { title: '' }),
    (viewer, n) => addComment(viewer, n, { body: 'Hm' }),
  ];
  for (const verb of verbs) {
    for (const asked of [number, 999_999, 'abc', '1e0', '9'.repeat(30)]) {
      await expect(verb(other, asked)).rejects.toMatchObject({ kind: 'notFound', message: 'There is no such ticket.' });
    }
  }
  for (const query of ['q=exploit', `q=${number}`, `number=${number}`]) {
    const totals = [];
    for (const viewer of [null, other, reporter, staff]) {
      totals.push((await listTickets(viewer, parseTicketQuery(new URLSearchParams(query)))).total);
    }
    expect(totals).toEqual([0, 0, 1, 1]);
  }
});
