import { expect, test } from 'vitest';
import { OPERATOR } from '@/accounts/viewer';
import { runCommand } from '@/testing/command';
import { useDataFolder } from '@/testing/data-folder';
import { addMember } from '@/testing/members';
import { exportJson } from '@/tracker/export/export-json';
import { fileTicket } from '@/tracker/file-ticket';
import { readTicket } from '@/tracker/read-ticket';
import { importTickets } from './import-tickets';

useDataFolder();

const sheet = (title: string) => Buffer.from(`title,body\n${title},Write to ada@example.com\n`);

test('personal data is removed from an import unless it is verbatim, and either is known again', async () => {
  expect((await importTickets(OPERATOR, sheet('One'))).warnings).toEqual([expect.stringContaining('are removed: 1')]);
  await importTickets(OPERATOR, sheet('Two'), { verbatim: true });
  expect((await readTicket(null, 1)).body).toBe('Write to ‹email›');
  expect((await readTicket(null, 2)).body).toBe('Write to ada@example.com');
  for (const title of ['One', 'Two']) expect(await importTickets(OPERATOR, sheet(title))).toMatchObject({ skipped: 1 });
});

test('a thread reads a file as the command does, and refuses it alike', async () => {
  await runCommand(['--help']);
  const rows = Buffer.from(`title,status\n${Array.from({ length: 450 }, (_, row) => `Row ${row},Parked`).join('\n')}`);
  const preview = (file) => importTickets(OPERATOR, file, { preview: true }, new Date(0));
  expect(await preview(new Blob([rows]))).toEqual(await preview(rows));
  await expect(preview(new Blob(['{"cut']))).rejects.toMatchObject({ kind: 'invalid', message: /cut short/ });
});

test('a title that grew past the limit as it was scrubbed can still be exported', async () => {
  const { title } = await fileTicket(await addMember('tester'), { type: 'bug', title: 'a@b.co '.repeat(43) });
  expect(title.length).toBeGreaterThan(300);
  let json = '';
  for await (const piece of exportJson(OPERATOR)) json += piece;
  expect(JSON.parse(json).at(-1).title).toBe(title);
});
