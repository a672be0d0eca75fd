import { writeFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { parse } from 'csv-parse/sync';
import { beforeAll, expect, test } from 'vitest';
import { OPERATOR } from '@/accounts/viewer';
import { database } from '@/platform/database/client';
import { runCommand } from '@/testing/command';
import { useDataFolder } from '@/testing/data-folder';
import { addMember } from '@/testing/members';
import { addComment } from '@/tracker/add-comment';
import { prepareFiles } from '@/tracker/attachments/prepare';
import { uploadAttachments } from '@/tracker/attachments/upload';
import { editTicket } from '@/tracker/edit-ticket';
import { fileTicket } from '@/tracker/file-ticket';
import { importTickets } from '@/tracker/import/import-tickets';
import { planRelease, releaseVersion } from '@/tracker/releases/change-releases';
import { parseTicketQuery } from '@/tracker/ticket-query';
import { setFollowing, setVote } from '@/tracker/votes';
import { exportCsv } from './export-csv';
import { exportJson } from './export-json';

const folder = useDataFolder();

const STACK = 'NullReferenceException: Object reference not set\n  at LogicWorld.Undo.Apply () [0x00000] in <00>:0\n';
const exported = () => text(exportJson(OPERATOR));
const csvAs = async (viewer) => text(await exportCsv(viewer, parseTicketQuery(new URLSearchParams('order=asc'))));

beforeAll(async () => {
  const [reporter, other, staff] = [await addMember('tester'), await addMember('tester'), await addMember('staff')];
  const [log] = await uploadAttachments(other, () => prepareFiles([{ name: 'Player.log', bytes: Buffer.from(STACK) }]));
  await fileTicket(reporter, { title: '=SUM(1), "größer"', body: STACK, type: 'bug', affectedVersions: ['0.91'] });
  await fileTicket(other, { title: 'Like #1', body: 'See #1', type: 'bug' });
  await fileTicket(reporter, { title: 'Secret', type: 'feedback', private: true });
  await addComment(other, 1, { body: 'My log, as in #2', attachments: [log.id] });
  await addComment(staff, 1, { body: 'Between us', private: true });
  await setVote(other, 1, true);
  await setFollowing(reporter, 1, false);
  await editTicket(staff, 1, {
    body: `Edited\n${STACK}`,
    priority: 4,
    assigneeId: staff.id,
    labels: ['undo'],
    duplicateOf: 2,
  });
  for (const version of ['0.92', '0.93']) await planRelease(staff, { version, notes: `About ${version}` });
  await releaseVersion(staff, '0.92', {});
  await importTickets(OPERATOR, Buffer.from('ID,Title,Reporter,Votes,Created\nX-1,Brought in,someone,7,2024-05-06\n'));
});

test('the JSON export imports into an empty portal, whose export is the same', async () => {
  const original = await exported();
  expect(JSON.parse(original)[0]).toMatchObject({
    duplicateOf: 2,
    releases: [{ notes: 'About 0.92', releasedAt: expect.any(String) }, { releasedAt: null }],
    crashes: [{ exception: 'NullReferenceException' }],
    comments: [
      { attachments: [{ content: btoa(STACK), crashes: [{}] }], references: [{ ticketNumber: 2 }] },
      { private: true },
    ],
  });
  writeFileSync(`${folder}/export.json`, original);
  const elsewhere = { BACKPLANE_DATA: `${folder}/elsewhere` };
  const imported = await runCommand(['tickets', 'import', `${folder}/export.json`, '--json'], elsewhere);
  expect(JSON.parse(imported.stdout)).toEqual({ imported: 4, skipped: 0 });
  expect((await runCommand(['tickets', 'export', '--json'], elsewhere)).stdout).toBe(original);
  expect((await runCommand(['tickets', 'export'], elsewhere)).stdout).toBe(await csvAs(OPERATOR));
});

test('every column of a ticket and its parts is in the export, or is derived', async () => {
  const derived =
    /^(id|stage|draftKey|ticketNumber|commentId|attachmentId|sourceNumber|fileHash|bytes|voteCount|duplicateOfNumber|externalId)$/;
  const [ticket] = JSON.parse(await exported());
  const [comment] = ticket.comments;
  const {
    attachments: [attachment],
  } = comment;
  const models = {
    ticket,
    comment,
    attachment,
    ticketChange: ticket.changes[0],
    ticketCrash: ticket.crashes[0],
    vote: ticket.voters[0],
    release: ticket.releases[0],
  };
  for (const [model, record] of Object.entries(models)) {
    expect(
      Object.keys(database()[model].fields).filter((column) => !derived.test(column) && !(column in record)),
    ).toEqual([]);
  }
});

test('a portal knows its own exports, and adds nothing from them', async () => {
  for (const file of [await exported(), await csvAs(OPERATOR)]) {
    expect(await importTickets(OPERATOR, Buffer.from(file))).toMatchObject({ imported: 0, skipped: 4 });
  }
});

test('the CSV holds what its reader may see, and no formula', async () => {
  const rows = parse(await csvAs(null), { bom: true, columns: true });
  expect(rows.map(({ title }) => title)).toEqual([`'=SUM(1), "größer"`, 'Like #1', 'Brought in']);
});

test('where its numbers are taken, an export gets new ones and keeps its links', async () => {
  const earlier = JSON.parse(await exported()).slice(0, 2);
  const moved = earlier.map((ticket, index) => ({ ...ticket, createdAt: `2020-01-0${index + 1}T00:00:00Z` }));
  expect((await importTickets(OPERATOR, Buffer.from(JSON.stringify(moved)))).warnings.join()).toContain('new ones');
  expect(JSON.parse(await exported()).slice(4)).toMatchObject([
    { number: 5, externalId: '1', duplicateOf: 6, people: earlier[0].people },
    { number: 6, externalId: '2', references: [{ ticketNumber: 5 }] },
  ]);
  expect((await importTickets(OPERATOR, Buffer.from(JSON.stringify(moved)))).imported).toBe(0);
});

test('many tickets with bare dates are known in their own CSV', async () => {
  const rows = Array.from({ length: 1200 }, (_, row) => `Y-${row},Row ${row},2024-05-06`);
  await importTickets(OPERATOR, Buffer.from(['ID,Title,Created', ...rows].join('\n')));
  expect((await importTickets(OPERATOR, Buffer.from(await csvAs(OPERATOR)))).imported).toBe(0);
});

test("a tester who signed up with someone's address is not given that person's private ticket", async () => {
  const claimant = await addMember('tester');
  await database().account.create({
    data: { id: 'own', accountId: 'own', providerId: 'credential', userId: claimant.id },
  });
  const people = [{ id: 'theirs', name: 'Reporter', email: claimant.email }];
  const ticket = { ...JSON.parse(await exported())[2], number: 50, authorId: 'theirs', people };
  expect((await importTickets(OPERATOR, Buffer.from(JSON.stringify([ticket])))).warnings.join()).toContain(
    claimant.email,
  );
  expect(JSON.parse(await exported()).at(-1)).toMatchObject({
    private: true,
    authorId: null,
    externalAuthor: 'Reporter',
  });
});
