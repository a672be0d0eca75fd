import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { shippedPackages, thirdPartyNotices } from './third-party';

const page = readFileSync('docs/licences.md', 'utf8');
const rows = [...page.matchAll(/^\| `([^`]+)` \|(.*)/gm)];
const shipped = shippedPackages();

test('every package of the product is under a licence that docs/licences.md lists', () => {
  const listed = rows.map(([, licence]) => licence);
  expect(shipped.map(({ name }) => name)).toEqual(expect.arrayContaining(['three', 'd3-shape', 'bson', 'geist']));
  expect(shipped.filter(({ licence }) => !licence.split(' AND ').every((one) => listed.includes(one)))).toEqual([]);
});

test('the page names each package under the LGPL', () => {
  const named = rows.find(([, licence]) => licence.startsWith('LGPL'))[2];
  const families = shipped
    .filter(({ licence }) => licence.includes('GPL'))
    .map(({ name }) => name.replace(/^@img\/sharp-.*/, 'sharp'));
  expect(families.filter((name) => !named.includes(`\`${name}\``))).toEqual([]);
});

test('the notices credit the fonts, the instrument bank, the country data and the decoders', () => {
  const notices = thirdPartyNotices();
  const credits = [
    'SIL Open Font License',
    'Frank Wen',
    'Number Resource Organization',
    'Xiph.Org',
    'three.js authors',
  ];
  expect(credits.filter((credit) => !notices.includes(credit))).toEqual([]);
});
