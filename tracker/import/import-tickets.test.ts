import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { beforeEach, describe, expect, test } from 'vitest';
import { OPERATOR } from '@/accounts/viewer';
import { database } from '@/platform/database/client';
import { corpusPath, hasCorpus } from '@/testing/corpus';
import { useDataFolder } from '@/testing/data-folder';
import { addMember } from '@/testing/members';
import { editTicket } from '@/tracker/edit-ticket';
import { exportJson } from '@/tracker/export/export-json';
import { fileTicket } from '@/tracker/file-ticket';
import { importTickets } from './import-tickets';

useDataFolder();

async function clear() {
  await database().ticket.deleteMany();
  await database().importMark.deleteMany();
}
beforeEach(clear);

const NOW = new Date('2027-01-01T00:00:00Z');
const run = (content, options = {}, viewer = OPERATOR) =>
  importTickets(viewer, Buffer.from(Array.isArray(content) ? JSON.stringify(content) : content), options, NOW);
const stored = async () => JSON.parse(await text(exportJson(OPERATOR)));

const JIRA = `Summary,Issue key,Issue id,Issue Type,Status,Priority,Resolution,Reporter,Created,Resolved,Affects Version/s,Affects Version/s,Security Level,Votes,Description,Comment,Comment
Größe stuck,LW-2,1002,Improvement,Reopened,Minor,Fixed,tester@example.com,02/Oct/21 6:00 AM,,0.92,,Team,0,,,
Relay stays closed,LW-1,1001,Bug,Resolved,Blocker,Won't Fix,relayfan,30/Sep/21 5:20 PM,20/Jul/22 8:51 PM,0.91.3,0.92,,3,"Two lines,
with a ""quote""",01/Oct/21 9:00 AM;helper;Same; here,
`;

describe('CSV', () => {
  test("Jira's export keeps ids, dates, versions and comments, and what had a security level stays private", async () => {
    expect(await run(JIRA)).toMatchObject({ imported: 2, skipped: 0, source: 'csv' });
    expect(await stored()).toMatchObject([
      {
        externalId: 'LW-1',
        title: 'Relay stays closed',
        body: 'Two lines,\nwith a "quote"',
        type: 'bug',
        status: 'wont_fix',
        priority: 5,
        private: false,
        externalAuthor: 'relayfan',
        createdAt: '2021-09-30T17:20:00.000Z',
        closedAt: '2022-07-20T20:51:00.000Z',
        affectedVersions: ['0.91.3', '0.92'],
        votes: 3,
        comments: [{ body: 'Same; here', externalAuthor: 'helper', createdAt: '2021-10-01T09:00:00.000Z' }],
      },
      {
        externalId: 'LW-2',
        type: 'feature',
        status: 'confirmed',
        priority: 2,
        private: true,
        externalAuthor: 'tester',
        closedAt: null,
      },
    ]);
  });

  test("Bugzilla's list has its priority from the severity where it has none", async () => {
    await run(
      `bug_id,"bug_status","resolution","priority","bug_severity","short_desc","opendate","changeddate"
7,"VERIFIED","DUPLICATE","P1","minor","One","2020-01-01 10:00:00","2020-03-01 10:00:00"
8,"UNCONFIRMED"," ---","--","critical","Two","2020-01-02 10:00:00","2020-03-01 10:00:00"
9,"ASSIGNED"," ---","--","enhancement","Three","2020-01-03 10:00:00","2020-03-01 10:00:00"`,
      { timezone: 'Europe/Berlin' },
    );
    expect(await stored()).toMatchObject([
      {
        externalId: '7',
        status: 'duplicate',
        priority: 5,
        createdAt: '2020-01-01T09:00:00.000Z',
        closedAt: '2020-03-01T09:00:00.000Z',
      },
      { status: 'new', priority: 4, type: 'bug' },
      { status: 'in_progress', priority: null, type: 'feature' },
    ]);
  });

  const SHEET = [
    ['ID', 'Title', 'Status', 'Priority', 'Created', 'Notes'],
    ['1', 'A 5" display; "big"', 'Done', 'High', '2024-01-31', 'x,\ny'],
    ['2', 'Größe', 'Open', '3', '2024-02-01', ''],
  ];
  const replaced = (from, to) => stringify(SHEET).replace(from, to);
  test.each(
    Object.entries({
      'a mark and Windows line ends': `\uFEFF${stringify(SHEET, { record_delimiter: 'windows', quoted: true })}`,
      semicolons: stringify(SHEET, { delimiter: ';' }),
      tabs: stringify(SHEET, { delimiter: '\t' }),
      'spaces after the commas': stringify(SHEET, { delimiter: ', ', quoted: true }),
      'a title, and empty rows': `sep=,\nBugs of the beta\n\n${stringify([SHEET[0], SHEET[1], [], [' '], SHEET[2]])},,,,,\n`,
      'a code fence around it': `\`\`\`csv\n${stringify(SHEET)}\`\`\`\n`,
      'a row of totals': `${stringify(SHEET)}Total,2\n`,
      'other columns, in another order and case': stringify(
        SHEET.map((row, index) => ['x', ...row.toReversed().map((cell) => (index ? cell : `${cell.toUpperCase()} `))]),
      ),
      'American dates': replaced('2024-01-31', '1/31/2024').replace('2024-02-01', '2/1/2024'),
      'serial dates and numbers with a point': replaced('2024-01-31', '45322').replace(
        '2,Größe,Open,3',
        '2.0,Größe,OPEN.,3.0',
      ),
      'separate accents': stringify(SHEET).normalize('NFD'),
    }),
  )('a sheet with %s gives the same tickets', async (_, variant) => {
    await run(stringify(SHEET));
    const clean = await stored();
    expect(clean).toMatchObject([
      { title: SHEET[1][1], body: 'x,\ny', status: 'fixed', priority: 4 },
      { priority: 3, createdAt: '2024-02-01T00:00:00.000Z' },
    ]);
    await clear();
    await run(variant);
    expect(await stored()).toEqual(clean);
  });

  test('any texts survive any separator', async () => {
    const cell = fc.string({ unit: fc.constantFrom(...'ab ,;\t|"\n跳'), maxLength: 12 }).map((text) => `a${text}b`);
    const property = fc.asyncProperty(
      fc.array(cell, { minLength: 1, maxLength: 4 }),
      fc.constantFrom(...',;\t|'),
      async (bodies, delimiter) => {
        await clear();
        await run(stringify([['Title', 'Description'], ...bodies.map((body) => ['t', body])], { delimiter }));
        expect((await stored()).map(({ body }) => body)).toEqual(bodies);
      },
    );
    await fc.assert(property, { seed: 7, numRuns: 25 });
  });

  test('an unknown word becomes a label unless it is mapped, and a preview stores nothing', async () => {
    const file = 'Title,Status,Priority\nOne,Parked,Spicy\n';
    const preview = await run(file, { preview: true });
    expect(preview.warnings.join()).toContain('status "Parked", priority "Spicy"');
    expect([preview.imported, await stored()]).toEqual([1, []]);
    await run(file, { map: ['priority:spicy=5'] });
    expect(await stored()).toMatchObject([{ status: 'new', priority: 5, labels: ['status: Parked'] }]);
  });

  test.each(['', '--', 'None'])('the priority "%s" stays unset', async (word) => {
    await run(`Title,Priority\nOne,${word}\n`);
    expect(await stored()).toMatchObject([{ priority: null, labels: [] }]);
  });

  test('a long title is kept whole in the description', async () => {
    await run(`Title,Description\n${'t'.repeat(400)},d\n`);
    expect(await stored()).toMatchObject([{ title: `${'t'.repeat(299)}…`, body: `${'t'.repeat(400)}\n\nd` }]);
  });
});

test.each([
  ['Title,Created\nFine,2024-01-01\nBad,soon\n', 'Row 3: "soon" is not a date'],
  ['Title,Created\nOne,01/02/2024\n', '"01/02/2024" could begin with the day or the month'],
  ['Title,Created\nOne,31/01/2024\nTwo,01/31/2024\n', 'Row 3: "01/31/2024" is not a date, read day-first'],
  ['Title,Priority\nFine,1\nBad,9\n', 'Row 3: the priority 9'],
  ['Title,Private\nOne,maybe\n', 'does not say whether it is private'],
  ['Title,Status\nFine,Open\n,Open\n', 'Row 3: title: is required'],
  ['Title,Status\nOne, with a comma,Open\n', 'Row 2: it has 3 cells'],
  ['Title,Status\nFine,Open\n"Cut', 'Row 3: a quote is never closed'],
  ['Name,Age\nx,1\n', 'no column of titles'],
  [Buffer.from('Title\nGröße\n', 'latin1'), 'save it as "CSV UTF-8"'],
  [' \n', 'The file is empty'],
  ['[{"number":1,"title":"Fine"},{"number":2,"title":"Cu', 'damaged or cut short'],
  ['[{"number":1,"title":"Fine"},{"number":2}]', 'Issue 2 of the file: title: is required'],
  ['[{"format":2,"title":"Newer","status":"new"}]', 'another version of Backplane'],
])('%j is refused whole, with the cause', async (file, cause) => {
  await expect(run(file)).rejects.toThrow(cause);
  expect(await stored()).toEqual([]);
});

describe('a second import', () => {
  test('adds nothing, after edits here or there, or in another time zone', async () => {
    await run(JIRA);
    await editTicket(OPERATOR, (await stored())[0].number, { title: 'Edited here', body: 'And here' });
    const again = await run(JIRA.replace('Größe stuck', 'Edited there'), { timezone: 'Asia/Tokyo' });
    expect(again).toMatchObject({ imported: 0, skipped: 2 });
  });

  test('adds the rows of another sheet that has the same ids', async () => {
    await run('ID,Title,Created\n1,Of the first sheet,2024-01-01\n');
    expect((await run('ID,Title,Created\n1,Of the second sheet,2024-01-01\n')).imported).toBe(1);
  });

  test('knows rows without ids, of which two equal ones are two tickets', async () => {
    expect((await run('Title\nSame\nSame\n')).imported).toBe(2);
    expect(await run('Title\nSame\nOther\nSame\nSame\n')).toMatchObject({ imported: 2, skipped: 2 });
  });
});

describe('GitHub', () => {
  const rest = (number, more = {}) => ({
    number,
    title: `Issue ${number}`,
    body: null,
    state: 'open',
    user: null,
    labels: [],
    comments: 0,
    html_url: `https://github.com/studio/game/issues/${number}`,
    created_at: `2024-01-0${number}T10:00:00Z`,
    ...more,
  });

  test('REST pages in a row keep their numbers, and leave pull requests out', async () => {
    const closed = rest(7, {
      state: 'closed',
      state_reason: 'not_planned',
      closed_at: '2024-02-01T00:00:00Z',
      reactions: { '+1': 4 },
      body: '}{ ][',
      labels: ['enhancement', { name: 'priority: high' }],
    });
    const pages = [
      [closed, rest(4, { pull_request: { url: 'x' } })],
      [rest(3), closed],
    ];
    expect(await run(pages.map((page) => JSON.stringify(page)).join(''))).toMatchObject({
      imported: 2,
      source: 'github',
    });
    expect(await stored()).toMatchObject([
      {
        number: 3,
        externalId: '3',
        body: '',
        status: 'new',
        type: 'bug',
        priority: null,
        createdAt: '2024-01-03T10:00:00.000Z',
      },
      {
        number: 7,
        body: '}{ ][',
        status: 'wont_fix',
        type: 'feature',
        priority: 4,
        votes: 4,
        closedAt: '2024-02-01T00:00:00.000Z',
      },
    ]);
  });

  test("gh's JSON brings comments, and is known as the same issues", async () => {
    await run([
      {
        number: 3,
        title: 'Issue 3',
        body: '',
        state: 'CLOSED',
        stateReason: 'COMPLETED',
        createdAt: '2024-01-03T10:00:00Z',
        url: rest(3).html_url,
        author: { login: 'reporter' },
        labels: [{ name: 'P1' }],
        milestone: { title: '0.92' },
        reactionGroups: [{ content: 'THUMBS_UP', users: { totalCount: 2 } }],
        comments: [{ author: { login: 'other' }, body: 'Same here', createdAt: '2024-01-04T10:00:00Z' }],
      },
    ]);
    expect(await stored()).toMatchObject([
      {
        status: 'fixed',
        fixedVersion: '0.92',
        priority: 5,
        votes: 2,
        externalAuthor: 'reporter',
        comments: [{ body: 'Same here' }],
      },
    ]);
    expect((await run([rest(3)])).imported).toBe(0);
    expect((await run([rest(3, { html_url: 'https://github.com/studio/other/issues/3' })])).imported).toBe(1);
    expect((await stored()).map(({ number, externalId }) => [number, externalId])).toEqual([
      [3, '3'],
      [4, '3'],
    ]);
  });
});

test('testers import nothing, and only admins import or make our own export', async () => {
  const [tester, staff] = [await addMember('tester'), await addMember('staff')];
  await fileTicket(tester, { title: 'Ours', type: 'bug' });
  await expect(run(JIRA, {}, tester)).rejects.toMatchObject({ kind: 'forbidden' });
  await expect(run(await stored(), {}, staff)).rejects.toMatchObject({ kind: 'forbidden' });
  expect(() => exportJson(staff)).toThrow('admin');
  expect((await run(JIRA, {}, staff)).imported).toBe(2);
});

describe.skipIf(!hasCorpus)('real files', () => {
  const real = (path) => readFileSync(corpusPath('tickets', path));

  test("Hadoop's Jira imports whole, with its dates and priorities", async () => {
    expect(await run(real('dups/hadoop_bugs.csv'))).toMatchObject({ imported: 2503, warnings: [] });
    const tickets = await stored();
    const having = (priority) => tickets.filter((ticket) => ticket.priority === priority).length;
    expect([5, 4, 3, 2, 1].map(having)).toEqual([76, 86, 1738, 539, 64]);
    expect(tickets.filter(({ closedAt }) => closedAt)).toHaveLength(1733);
    expect(tickets.find(({ externalId }) => externalId === '13404344')).toMatchObject({
      status: 'duplicate',
      createdAt: '2021-09-30T17:20:00.000Z',
      closedAt: '2022-07-20T20:51:00.000Z',
    });
    expect(await run(real('dups/hadoop_bugs.csv'))).toMatchObject({ imported: 0, skipped: 2503 });
  });

  test("GitHub's recorded pages import", async () => {
    expect((await run(real('github/rest-paginate-issues.json'))).imported).toBe(13);
  });
});
