import { strToU8, zipSync } from 'fflate';
import { beforeAll, expect, test } from 'vitest';
import { setSiteAccess } from '@/accounts/site-access';
import { OPERATOR } from '@/accounts/viewer';
import { upload, useGallery } from '@/gallery/gallery.fixture';
import { uploadZip } from '@/gallery/instruments/create-upload';
import { addMember } from '@/testing/members';
import { fileTicket } from '@/tracker/file-ticket';
import { searchEverything } from './search-everything';

useGallery();

const EXAMPLES = [{ id: 'music-box', title: 'Music box', text: 'Plays a marimba' }];
let owner;

async function titles(viewer, q, limit = 8) {
  const { tickets, boards, instruments } = await searchEverything(viewer, { q, limit }, EXAMPLES);
  return [tickets, boards, instruments].map(({ items }) => items.map(({ title }) => title).sort());
}

beforeAll(async () => {
  owner = await addMember('tester');
  await fileTicket(owner, { title: 'Marimba is silent', type: 'bug' });
  await fileTicket(owner, { title: 'Marimba exploit', type: 'bug', private: true });
  for (const visibility of ['public', 'unlisted'])
    await upload(owner, undefined, { title: `Marimba ${visibility}`, visibility });
  for (const visibility of ['public', 'private']) {
    const body = zipSync({ 'a.sfz': strToU8('<region> sample=*sine') });
    await uploadZip(
      owner,
      new Request(`http://localhost/?title=Marímba ${visibility}&visibility=${visibility}`, { method: 'POST', body }),
    );
  }
});

test('one search finds tickets, boards and instruments, and only those that the viewer may list', async () => {
  expect(await titles(null, 'MARIMBA')).toEqual([
    ['Marimba is silent'],
    ['Marimba public', 'Music box'],
    ['Marimba', 'Marímba public'],
  ]);
  expect(await titles(owner, 'marimba')).toEqual([
    ['Marimba exploit', 'Marimba is silent'],
    ['Marimba public', 'Marimba unlisted', 'Music box'],
    ['Marimba', 'Marímba private', 'Marímba public'],
  ]);
});

test('a board that is named so comes first, and the answer says that there are more', async () => {
  const { boards } = await searchEverything(null, { q: 'marimba', limit: 1 }, EXAMPLES);
  expect(boards).toMatchObject({ items: [{ title: 'Marimba public' }], hasMore: true });
});

test('a faulty qualifier is named, and a closed beta shows a visitor no ticket', async () => {
  const { tickets } = await searchEverything(null, { q: 'priority:>=nine', limit: 8 }, EXAMPLES);
  expect(tickets.problem).toContain('priority');
  await setSiteAccess(OPERATOR, { tracker: 'members' });
  expect((await titles(null, 'marimba'))[0]).toEqual([]);
});
