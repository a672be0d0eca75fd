import { expect, test } from 'vitest';
import { readMigrations } from '@/platform/database/migrate';
import { missingSql } from './missing-sql';

test('the migrations arrive at the schema', async () => {
  expect(await missingSql(readMigrations())).toBe('');
});

test('a new migration makes only what the earlier ones lack', async () => {
  const sql = await missingSql(readMigrations().slice(0, 1));
  expect(sql).toContain('CREATE TABLE "Webhook"');
  expect(sql).not.toContain('CREATE TABLE "Session"');
});
