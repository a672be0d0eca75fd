import fc from 'fast-check';
import { expect, test } from 'vitest';
import { apiQueryOf, filtersOf, hrefOf, narrowed, withFilters, withSpan, zoomedOn } from './address';

const address = (query: string) => new URLSearchParams(query);

test('any value comes back from a link as it went in', () => {
  const value = fc.oneof(fc.string({ unit: 'grapheme' }), fc.constantFrom('', 'a,b', '/x!=y&z=%2F#', ' +\n'));
  fc.assert(
    fc.property(value, fc.boolean(), (value, isNegated) => {
      const filters = [{ key: 'path', value, isNegated }];
      const link = new URL(hrefOf('/traffic', withFilters(address(''), filters)), 'http://portal.example');
      expect(filtersOf(link.searchParams)).toEqual(filters);
    }),
    { seed: 1 },
  );
});

test.each([
  ['filter=status=5xx&filter=host=a', { value: '502' }, ['host=a', 'status=502']],
  ['filter=status=5xx', { value: '502', isNegated: true }, ['status=5xx', 'status!=502']],
  ['filter=status=502', { value: '502', isNegated: true }, ['status!=502']],
  ['filter=status!=404&filter=status!=502', { value: '502' }, ['status!=404', 'status=502']],
])('a chosen row narrows %s', (query, row, filters) => {
  expect(narrowed(address(query), { key: 'status', ...row }).getAll('filter')).toEqual(filters);
});

test('a zoom replaces the range and keeps the rest', () => {
  const zoomed = withSpan(address('range=7d&through=2027-01-01&metric=p95&page=3'), 0, 60_000);
  expect(hrefOf('/traffic', zoomed)).toBe('/traffic?metric=p95&from=1970-01-01T00:00Z&to=1970-01-01T00:01Z');
});

const HOUR = { from: '2027-01-02T10:00:00Z', to: '2027-01-02T11:00:00Z' };
test.each([
  [{ counted: 'pages', causes: [] }, 'assets=show&filter=country=DE&filter=host=a'],
  [
    { counted: 'pages', causes: [{ dimension: 'bot' }] },
    'assets=show&bots=show&filter=country=DE&filter=host=a&metric=requests',
  ],
  [{ subject: 'host=b' }, 'assets=show&bots=show&filter=country=DE&filter=host=b&metric=errorRate'],
])('a zoom on %j keeps the filters and switches, and adds those that it needs to show', (finding, rest) => {
  const zoomed = zoomedOn(address('range=7d&assets=show&filter=country=DE&filter=host=a'), { ...HOUR, ...finding });
  const expected = address(`${rest}&from=2027-01-02T09:00:00.000Z&to=2027-01-02T12:00:00.000Z`);
  expect([...zoomed].sort()).toEqual([...expected].sort());
});

test('the API is asked for the selection alone, without bots and assets unless they are switched on', () => {
  const query = apiQueryOf(address('range=1h&from=&metric=p95&tab=host&bots=show'), 'UTC');
  expect(query.toString()).toBe('range=1h&bots=show&assets=hide&timezone=UTC');
});
