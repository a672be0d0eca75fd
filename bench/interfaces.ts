// Every page, API route and command, at a usual size and at ten times that. It has no peer, and prints its own tables.

import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { packagePath } from '@/platform/package-root';
import { listCommands, NOT_TIMED } from './interfaces/list-interfaces';
import { dataFolderIn, measure } from './interfaces/measure';
import { sizeAt } from './interfaces/sizes';
import { startServing } from './interfaces/start-command';
import { printTables } from './interfaces/table';
import { Timings } from './interfaces/timings';
import type { Row } from './row';

async function inScratch<Result>(work: (scratch: string) => Promise<Result>): Promise<Result> {
  const scratch = await mkdtemp(join(tmpdir(), 'backplane-bench-'));
  return work(scratch).finally(() => rm(scratch, { recursive: true, force: true }));
}

const measureAt = (scale: number, timings: Timings) =>
  inScratch(async (scratch) => {
    const filling = [packagePath('bench/interfaces/fill-once.ts'), dataFolderIn(scratch), String(scale)];
    const { stdout } = await promisify(execFile)(process.execPath, [...process.execArgv, ...filling]);
    return measure(scratch, JSON.parse(stdout), sizeAt(scale), timings);
  });

/** It has one size. Its first start generates the data. */
const measureDemo = (timings: Timings) =>
  inScratch(async (scratch) => {
    const demo = await startServing('demo', { BACKPLANE_DATA: dataFolderIn(scratch), BACKPLANE_HOST: '127.0.0.1' });
    timings.add('backplane demo', demo.milliseconds, await demo.stop());
  });

/** `filter` is a regular expression for names such as `page /tickets`, `GET /api/v1/tickets` or `backplane doctor`. */
export async function run(filter = ''): Promise<Row[]> {
  const pattern = new RegExp(filter);
  const isWanted = (name: string) => pattern.test(name);
  const [usual, large] = [new Timings(isWanted), new Timings(isWanted)];
  const routes = await measureAt(1, usual);
  await measureAt(10, large);
  if (isWanted('backplane demo')) await measureDemo(usual);

  printTables(usual, large);
  for (const [name, reason] of Object.entries(NOT_TIMED)) console.log(`Not timed: \`${name}\`, as ${reason}.`);
  const missed = [...routes, ...(await listCommands())].filter((name) => isWanted(name) && !usual.byName.has(name));
  const failures = new Set([...usual.failures, ...large.failures, ...missed.map((name) => `${name} was not timed.`)]);
  if (failures.size > 0) throw new Error([...failures].join('\n'));
  if (usual.byName.size === 0) throw new Error(`No page, route or command matches ${filter}.`);
  return [];
}
