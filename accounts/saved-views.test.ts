import { expect, test } from 'vitest';
import { useDataFolder } from '@/testing/data-folder';
import { addMember } from '@/testing/members';
import { deleteView, listViews, MOST_VIEWS, saveView } from './saved-views';

useDataFolder();

const errors = { page: '/traffic', name: 'Errors', query: 'filter=status%3D5xx&filter=host%3Da' };

test('views are listed by list and name, without their page number, and saving a name again replaces it', async () => {
  const member = await addMember('tester');
  await saveView(member, { ...errors, query: 'range=1h' });
  await saveView(member, { ...errors, query: `?${errors.query}&page=3` });
  await saveView(member, { page: '/traffic', name: ' all  time ', query: 'range=all' });
  await saveView(member, { ...errors, page: '/tickets' });
  expect(await listViews(member, { page: '/traffic' })).toMatchObject([{ name: 'all time' }, errors]);
  expect(await listViews(member, {})).toHaveLength(3);
});

test('only its owner sees or deletes a view', async () => {
  const [owner, admin] = [await addMember('staff'), await addMember('admin')];
  const { id } = await saveView(owner, errors);
  expect(await listViews(admin, {})).toEqual([]);
  await expect(deleteView(admin, { id })).rejects.toMatchObject({ kind: 'notFound' });
  await expect(listViews(null, {})).rejects.toMatchObject({ kind: 'signedOut' });
  await deleteView(owner, { id: String(id) });
  expect(await listViews(owner, {})).toEqual([]);
});

test.each([
  { page: '//example.com' },
  { page: 'https://example.com/traffic' },
  { page: '/\\example.com' },
  { name: ' ' },
  { name: 'n'.repeat(61) },
  { query: `q=${'x'.repeat(8000)}` },
])('refuses bad input %#, naming the field', async (bad) => {
  const saving = saveView(await addMember('tester'), { ...errors, ...bad });
  await expect(saving).rejects.toMatchObject({ kind: 'invalid', fields: [{ field: Object.keys(bad)[0] }] });
});

test('at the limit a view can be replaced, but none added', async () => {
  const member = await addMember('tester');
  for (let count = 0; count < MOST_VIEWS; count++) await saveView(member, { ...errors, name: `View ${count}` });
  await expect(saveView(member, errors)).rejects.toThrow('Delete one first');
  expect(await saveView(member, { ...errors, name: 'View 7', query: '' })).toMatchObject({ query: '' });
});
