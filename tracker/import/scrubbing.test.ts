import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { setDefaultQuotas } from '@/accounts/storage';
import { OPERATOR } from '@/accounts/viewer';
import { database } from '@/platform/database/client';
import { runCommand } from '@/testing/command';
import { useDataFolder } from '@/testing/data-folder';
import { addMember } from '@/testing/members';
import { exportJson } from '@/tracker/export/export-json';
import { fileTicket } from '@/tracker/file-ticket';
import { readTicket } from '@/tracker/read-ticket';
import { importTickets } from './import-tickets';

useDataFolder();

const sheet = (title: string) => Buffer.from(`title,body\n${title},Write to ada@example.com\n`);

test('an import keeps its text unless it is to be scrubbed, and either is known again', async () => {
  expect((await importTickets(OPERATOR, sheet('One'))).warnings).toEqual([]);
  const { warnings } = await importTickets(OPERATOR, sheet('Two'), { scrub: true });
  expect(warnings).toEqual([expect.stringContaining('are removed: 1')]);
  expect((await readTicket(null, 1)).body).toBe('Write to ada@example.com');
  expect((await readTicket(null, 2)).body).toBe('Write to ‹email›');
  for (const title of ['One', 'Two']) expect(await importTickets(OPERATOR, sheet(title))).toMatchObject({ skipped: 1 });
});

test('a write that comes during a long import waits for it', async () => {
  const importing = database().$transaction(() => sleep(2200));
  expect(await setDefaultQuotas(OPERATOR, { tester: 1 })).toMatchObject({ tester: 1 });
  await importing;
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
