import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach } from 'vitest';
import { OPERATOR } from '@/accounts/viewer';
import { trafficReport } from '@/analytics/traffic-report';
import { LINE_FORMATS } from '@/demo/traffic/log-lines';
import { madeUpRequests } from '@/demo/traffic/requests';
import { useDataFolder } from '@/testing/data-folder';
import { buckets, rejections, sites } from './format/collections';
import { importLogs } from './import-logs';

export const FIREFOX = 'Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0';

/** Each ends in a newline. */
export const madeUpLines = (requests, seed = 1) =>
  [...madeUpRequests({ requests, seed, days: 3 })].map((request) => `${LINE_FORMATS.common(request)}\n`);

export const jsonLine = (fields = {}) =>
  `${JSON.stringify({
    ClientHost: '198.51.100.7',
    DownstreamContentSize: 5,
    DownstreamStatus: 200,
    RequestHost: 'www.example.com',
    RequestMethod: 'GET',
    RequestPath: '/',
    RouterName: 'www@file',
    StartUTC: '2026-03-02T10:00:00.5Z',
    'request_User-Agent': FIREFOX,
    ...fields,
  })}\n`;

export const report = (input = {}) => trafficReport(OPERATOR, input);
export const storedRequests = async () => (await report()).requests;

/** Gives each test of a file an empty traffic database and a folder for its logs. */
export function useLogs() {
  const dataFolder = useDataFolder();
  let folder: string;
  let files = 0;
  const warnings: string[] = [];
  const warn = (message) => void warnings.push(message);
  beforeEach(async () => {
    folder = mkdtempSync(join(dataFolder, 'logs-'));
    warnings.length = 0;
    for (const collection of [await buckets(), await sites(), await rejections()]) await collection.deleteMany({});
  });
  const path = (name) => join(folder, name);
  function write(content, name = `${files++}.log`) {
    writeFileSync(path(name), Array.isArray(content) ? content.join('') : content);
    return path(name);
  }
  const ingest = (content, options = {}) => importLogs([write(content)], { warn, ...options });
  return { dataFolder, path, write, ingest, warn, warnings };
}
