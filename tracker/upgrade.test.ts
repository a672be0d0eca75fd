import Sqlite from 'libsql';
import { expect, test } from 'vitest';
import { dataFile } from '@/platform/data-folder';
import { database } from '@/platform/database/client';
import { migrate, readMigrations } from '@/platform/database/migrate';
import { useDataFolder } from '@/testing/data-folder';
import { editTicket } from './edit-ticket';
import { readThread, readTicket } from './read-ticket';
import { followersOf, kindOf } from './tracker.fixture';

useDataFolder();

const day = (of) => `2026-12-0${of}T10:00:00.000+00:00`;

test('tickets of the first release open whole, with closing times and followers', async () => {
  const file = dataFile('sqlite', 'backplane.db');
  migrate(file, readMigrations().slice(0, 1));
  const released = new Sqlite(file);
  released.exec(`
    INSERT INTO User (id, name, email, updatedAt) VALUES ('a', 'Ada', 'a@example.com', '${day(1)}'), ('b', 'Ben', 'b@example.com', '${day(1)}');
    INSERT INTO Ticket (type, status, stage, priority, createdAt, updatedAt, authorId, revision, title, searchText, body) VALUES
      ('bug', 'wont_fix', 5, 0, '${day(1)}', '${day(9)}', 'a', 1, 'Closed', '', 'Text'),
      ('feature', 'new', 0, NULL, '${day(1)}', '${day(2)}', NULL, 0, 'Open', '', '');
    INSERT INTO Comment (createdAt, ticketNumber, authorId, body) VALUES ('${day(9)}', 1, 'b', 'Why?');
    INSERT INTO TicketChange (createdAt, ticketNumber, field, "before", "after") VALUES
      ('${day(2)}', 1, 'status', 'new', 'fixed'), ('${day(3)}', 1, 'status', 'fixed', 'confirmed'),
      ('${day(4)}', 1, 'status', 'confirmed', 'fixed'), ('${day(5)}', 1, 'status', 'fixed', 'wont_fix'),
      ('${day(6)}', 1, 'body', 'Txet', 'Text')`);
  released.close();

  const { ticket, comments, changes } = await readThread(null, 1);
  expect(ticket).toMatchObject({
    title: 'Closed',
    body: 'Text',
    author: 'Ada',
    priority: 0,
    closedAt: new Date(day(4)),
  });
  expect([comments, changes.length]).toMatchObject([[{ body: 'Why?', author: 'Ben', private: false }], 5]);
  expect(await readTicket(null, 2)).toMatchObject({ closedAt: null, author: null });
  expect(await followersOf(1)).toEqual(new Set(['a', 'b']));
  const ada = { id: 'a', name: 'Ada', role: 'tester' };
  expect(await kindOf(editTicket(ada, 1, { body: 'Stale', revision: 0 }))).toBe('conflict');
});

test('a write is on the disk before it is acknowledged', async () => {
  const FULL = 2;
  expect(Number((await database().$queryRaw`PRAGMA synchronous`)[0].synchronous)).toBe(FULL);
});
