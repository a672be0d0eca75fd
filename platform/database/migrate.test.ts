import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { expect, test } from 'vitest';
import { useDataFolder } from '@/testing/data-folder';
import { migrate } from './migrate';

const folder = useDataFolder();

const first = {
  name: '0001-first',
  sql: `CREATE TABLE parent (id INTEGER PRIMARY KEY);
    CREATE TABLE child (parent INTEGER REFERENCES parent ON DELETE CASCADE);
    INSERT INTO parent VALUES (1); INSERT INTO child VALUES (1);`,
};

function migratedFile() {
  const file = join(folder, randomUUID());
  migrate(file, [first]);
  return file;
}

const children = (file) => new Sqlite(file).prepare('SELECT * FROM child').all();

test('a migration runs once, and rebuilding a table keeps its children', () => {
  const file = migratedFile();
  const sql =
    'CREATE TABLE wider (id INTEGER PRIMARY KEY, name); INSERT INTO wider SELECT id, 0 FROM parent; DROP TABLE parent; ALTER TABLE wider RENAME TO parent;';
  for (const _ of [1, 2]) migrate(file, [first, { name: '0002-rebuild', sql }]);
  expect(children(file)).toEqual([{ parent: 1 }]);
});

test.each(['DELETE FROM child; nonsense', 'INSERT INTO child VALUES (2)'])('"%s" fails and changes nothing', (sql) => {
  const file = migratedFile();
  expect(() => migrate(file, [first, { name: '0002-faulty', sql }])).toThrow('is unchanged');
  expect(children(file)).toEqual([{ parent: 1 }]);
});

test('an upgrade keeps a copy of what it found, and only the latest', () => {
  const file = migratedFile();
  const later = [2, 3].map((step) => ({ name: `000${step}`, sql: 'INSERT INTO child VALUES (1)' }));
  migrate(file, [first, later[0]]);
  expect(children(`${file}.before-0002`)).toHaveLength(1);
  migrate(file, [first, ...later]);
  expect([children(`${file}.before-0003`).length, existsSync(`${file}.before-0002`)]).toEqual([2, false]);
});

test('data of a newer version is refused', () => {
  expect(() => migrate(migratedFile(), [])).toThrow('newer Backplane (migration 0001-first)');
});
