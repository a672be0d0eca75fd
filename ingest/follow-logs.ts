import { stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { HOUR_MS } from '@/platform/days';
import { isRefusal, Refusal } from '@/platform/refusal';
import { FileTail } from './file-tail';
import { FollowerRecord } from './follower-record';
import { isMongoAway } from './format/collections';
import { FLUSH_INTERVAL_MS, type IngestOptions, ingestPipe, isPipe } from './import-logs';
import { addToResult, emptyResult, type IngestResult, warningsAbout } from './ingest-result';
import { isGzip, openLog, readAt, withLog } from './log-file';
import { type Destination, LogIngester } from './log-ingester';
import { prepareStore } from './prepare-store';
import { expireRequests } from './retention';
import { retentionDays } from './retention-days';
import { RotatedCopies } from './rotated-copies';
import { parseSite, rememberSites } from './sites';
import { pause, waitingForMongo } from './wait-for-mongo';

/** Traefik writes to a renamed log until it is told to open the new one. */
const RENAMED_GRACE_MS = 60_000;

interface Following {
  destination: Destination;
  result: IngestResult;
  stop: AbortSignal;
  warn(message: string): void;
}

/** What the reader of a log's name and the reader of its copies share. */
interface FollowedLog {
  file: string;
  copies: RotatedCopies;
  record: FollowerRecord;
  /** What was written before then is stored, unless it is in a copy. */
  tailedAtMs?: number;
}

/** Runs `step` at intervals, and once more after the stop. */
async function untilStopped(stop: AbortSignal, step: () => Promise<void>): Promise<void> {
  await step();
  while (!stop.aborted) {
    await pause(FLUSH_INTERVAL_MS, stop);
    await step();
  }
}

/** Follows whichever file has this name, and those that had it for as long as they may grow. */
async function followName(log: FollowedLog, following: Following): Promise<void> {
  const { file, copies, record } = log;
  const { destination, result, stop, warn } = following;
  const said = new Set<string>();
  const sayOnce = (key: string, message: string) => said.has(key) || (said.add(key) && warn(message));
  /** Oldest first. */
  let tails: FileTail[] = [];

  const openIfNew = async () => {
    const found = await stat(file).catch(() => undefined);
    if (found ? tails.some((tail) => tail.isSameFile(found)) : tails.length > 0) return;
    try {
      tails.push(await FileTail.start(await openLog(file), file, destination));
      record.problem = undefined;
    } catch (error) {
      if (!isRefusal(error) || isMongoAway(error)) throw error;
      record.problem = error.message;
      sayOnce(error.message, `${error.message} Waiting for it.`);
      return;
    }
    // The copies hold older lines, so they go first, and whole.
    const { added } = await copies.catchUp();
    result.added += added;
  };

  const close = async (tail: FileTail) => {
    tails = tails.filter((other) => other !== tail);
    addToResult(result, tail.ingester);
    await tail.handle.close();
  };

  try {
    await untilStopped(stop, async () => {
      const beganMs = Date.now();
      await openIfNew();
      for (const tail of tails) {
        const state = await tail.catchUp(stop);
        const { ingester } = tail;
        for (const [key, warning] of warningsAbout(file, ingester)) sayOnce(key, warning);
        if (ingester.requests === 0 && ingester.scanner.counts.skipped > 0) {
          sayOnce('kind', `${file} has no access line so far. Is it the filePath of Traefik's accessLog?`);
        }
        const newest = tails.at(-1) as FileTail;
        const isReplaced = newest.ingester.requests > 0 && newest !== tail;
        if (state === 'truncated' || (isReplaced && Date.now() - tail.grewAtMs > RENAMED_GRACE_MS)) await close(tail);
      }
      if (!stop.aborted) log.tailedAtMs = beganMs;
    });
  } finally {
    for (const tail of tails) await close(tail);
  }
}

async function followCopies(log: FollowedLog, { result, stop }: Following): Promise<void> {
  await untilStopped(stop, async () => {
    const { tailedAtMs } = log;
    const { added, isDone } = await log.copies.catchUp(stop);
    result.added += added;
    if (isDone && tailedAtMs) await log.record.noteCaughtUp(tailedAtMs);
  });
}

async function followPipe(path: string, { destination, result, stop, warn }: Following): Promise<void> {
  const ingester = new LogIngester(path, destination);
  await ingestPipe(path, ingester, stop);
  addToResult(result, ingester);
  for (const warning of warningsAbout(path, ingester).values()) warn(warning);
}

async function expireHourly({ destination }: Following, stop: AbortSignal): Promise<void> {
  while (!stop.aborted) {
    await destination.attempt(() => expireRequests());
    await pause(HOUR_MS, stop);
  }
}

/** Refuses at once what waiting cannot mend. A file that does not exist yet is not among that. */
async function checkFollowable(path: string): Promise<void> {
  if ((await isPipe(path)) || !(await stat(path).catch(() => undefined))) return;
  if (isGzip(await withLog(path, (handle) => readAt(handle, 0, 2)))) {
    throw new Refusal(
      'invalid',
      `${path} is a gzip file, which cannot be followed. Import it with: backplane ingest ${path}`,
    );
  }
}

/** Stores the logs' requests, old and new, until `signal` aborts. */
export async function followLogs(paths: string[], options: IngestOptions, signal: AbortSignal): Promise<IngestResult> {
  const { sites = [], warn } = options;
  const startedMs = Date.now();
  const hosts = sites.map(parseSite);
  const expires = retentionDays() !== undefined;
  for (const path of paths) await checkFollowable(path);

  const failure = new AbortController();
  const stop = AbortSignal.any([signal, failure.signal]);
  const attempt = waitingForMongo(stop, warn);
  const result = emptyResult();
  // To be stopped while waiting for MongoDB is no failure: the next start reads on from what was stored.
  const fail = (error: unknown) => void ((signal.aborted && isMongoAway(error)) || failure.abort(error));
  const follow = async () => {
    const destination = { visitorKey: attempt(prepareStore), attempt };
    await destination.visitorKey;
    await attempt(() => rememberSites(hosts, options.onNewSite));
    const following = { destination, result, stop, warn };
    const jobs: Promise<void>[] = [];
    for (const path of paths) {
      const file = path === '-' ? path : resolve(path);
      const record = (await isPipe(path)) ? undefined : await FollowerRecord.open(file, destination, startedMs);
      const log = record && { file, record, copies: new RotatedCopies(file, destination, record.copiesSinceMs) };
      const steps = log ? [followName(log, following), followCopies(log, following)] : [followPipe(file, following)];
      jobs.push(...steps.map((step) => step.catch(fail)));
    }
    const finished = new AbortController();
    const expiring = expires && expireHourly(following, finished.signal).catch(fail);
    await Promise.all(jobs);
    finished.abort();
    await expiring;
  };
  await follow().catch(fail);
  failure.signal.throwIfAborted();
  return result;
}
