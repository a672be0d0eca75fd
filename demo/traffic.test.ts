import { expect, test } from 'vitest';
import { OPERATOR } from '@/accounts/viewer';
import { trafficDashboard } from '@/analytics/traffic-dashboard';
import { useDataFolder } from '@/testing/data-folder';
import { fillTraffic } from './traffic';

useDataFolder();

test('the demo has a month of traffic that ends now', async () => {
  await fillTraffic();
  const { days, missingHeaders } = await trafficDashboard(OPERATOR, { range: 'all' });
  expect(Object.keys(days).length).toBeGreaterThanOrEqual(30);
  expect(missingHeaders).toEqual([]);
  expect((await trafficDashboard(OPERATOR, { range: '24h' })).requests).toBeGreaterThan(1000);
  expect((await trafficDashboard(OPERATOR, { from: new Date().toISOString() })).requests).toBe(0);
});
