import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { useDataFolder } from '@/testing/data-folder';
import { database } from './client';

useDataFolder();

const user = (id) => ({ data: { id, name: id, email: `${id}@example.com` } });

test('transactions leave no file handles open', async () => {
  await database().user.count();
  const before = readdirSync('/dev/fd').length;
  for (let count = 0; count < 50; count++) await database().$transaction((tx) => tx.user.create(user(`user-${count}`)));
  expect(readdirSync('/dev/fd').length).toBeLessThan(before + 5);
});

test('a failed transaction takes back its own writes, and not those made beside it', async () => {
  let beside;
  const failing = database().$transaction(async (tx) => {
    await tx.user.create(user('inside'));
    beside = database().user.create(user('beside')).then();
    await new Promise((resolve) => setTimeout(resolve, 20));
    throw new Error('refused');
  });
  await expect(failing).rejects.toThrow('refused');
  await beside;
  const kept = await database().user.findMany({ where: { id: { in: ['inside', 'beside'] } } });
  expect(kept.map(({ id }) => id)).toEqual(['beside']);
});
