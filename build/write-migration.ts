// `npm run migration -- NAME` writes the SQL that takes the existing migrations to prisma/schema.
import { mkdir, writeFile } from 'node:fs/promises';
import { readMigrations } from '@/platform/database/migrate';
import { missingSql } from './missing-sql';

const name = process.argv[2];
if (!name || !/^[a-z0-9-]+$/.test(name)) throw new Error('Name the migration: npm run migration -- add-labels');

const migrations = readMigrations();
const sql = await missingSql(migrations);
if (sql) {
  const folder = `prisma/migrations/${String(migrations.length + 1).padStart(4, '0')}-${name}`;
  await mkdir(folder);
  await writeFile(`${folder}/migration.sql`, `${sql}\n`);
  console.log(`Wrote ${folder}/migration.sql`);
} else {
  console.log('The migrations already match the schema.');
}
