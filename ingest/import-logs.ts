import { randomUUID } from 'node:crypto';
import { type FileHandle, open, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { addAbortSignal } from 'node:stream';
import { whileMongoAnswers } from './format/collections';
import { addToResult, emptyResult, type IngestResult, warningsAbout } from './ingest-result';
import { checkLog, contentOf, isGzip, openLog, refuseWrongKind, withLog } from './log-file';
import { type Destination, LogIngester } from './log-ingester';
import { prepareStore } from './prepare-store';
import { showingProgress } from './progress';
import { retentionDays } from './retention-days';
import { parseSite, rememberSites } from './sites';
import { refreshSummaries } from './summaries/keep-summaries';
import { waitingForMongo } from './wait-for-mongo';

/** How long a request that was read may wait before it is stored. */
export const FLUSH_INTERVAL_MS = 400;

export interface IngestOptions {
  /** Our own hosts, for formats that log none. */
  sites?: string[];
  onNewSite?(host: string): Promise<void>;
  warn(message: string): void;
  /** Told how far an import has come, every few seconds. */
  progress?(message: string): void;
}

/** Standard input, a named pipe or a shell's `<(...)`: what can be read only once. */
export async function isPipe(path: string): Promise<boolean> {
  const found = path === '-' ? undefined : await stat(path).catch(() => undefined);
  return path === '-' || (found !== undefined && !found.isFile() && !found.isDirectory());
}

/** A stream's chunks. Gzip goes through a nameless file, so that none of it is given out before it is known to be whole. */
async function* checkedStream(stream: AsyncIterable<Buffer>, name: string): AsyncGenerator<Buffer> {
  let spool: FileHandle | undefined;
  let head: Buffer | undefined = Buffer.alloc(0);
  try {
    for await (let chunk of stream) {
      if (head) {
        chunk = Buffer.concat([head, chunk]);
        head = chunk.length < 2 ? chunk : undefined;
        if (head) continue;
        if (isGzip(chunk)) {
          const path = join(tmpdir(), `backplane-${randomUUID()}`);
          spool = await open(path, 'ax+', 0o600);
          await rm(path);
        }
      }
      if (spool) await writeFile(spool, chunk);
      else yield chunk;
    }
    if (!spool) return;
    await checkLog(spool, name);
    yield* contentOf(spool, name);
  } finally {
    await spool?.close();
  }
}

/** Stores a stream until it ends or `stop` aborts. Its lines may come slowly, so they are stored as they arrive. */
export async function ingestPipe(path: string, ingester: LogIngester, stop?: AbortSignal): Promise<void> {
  const name = path === '-' ? 'Standard input' : path;
  const stream = path === '-' ? process.stdin : (await openLog(path)).createReadStream();
  const fail = (error: Error) => stream.destroy(error);
  const flushing = setInterval(() => ingester.flush().catch(fail), FLUSH_INTERVAL_MS);
  try {
    for await (const chunk of checkedStream(stop ? addAbortSignal(stop, stream) : stream, name))
      await ingester.push(chunk);
    await ingester.end();
  } catch (error) {
    if (!stop?.aborted) throw error;
    await ingester.flush();
  } finally {
    clearInterval(flushing);
  }
  if (ingester.requests === 0 && !stop?.aborted) refuseWrongKind(name, ingester.scanner.counts);
}

export async function ingestChunks(chunks: AsyncIterable<Buffer> | Iterable<Buffer>, ingester: LogIngester) {
  for await (const chunk of chunks) await ingester.push(chunk);
  await ingester.end();
}

/**
 * For an import, which reads while mongod starts. It waits whenever MongoDB goes away. If MongoDB is not there to begin
 * with, its address may be wrong, so only what cannot be read again is `patient`.
 */
export async function withDestination(
  work: (destination: Destination) => Promise<unknown>,
  { warn = console.error, patient = false }: { warn?: IngestOptions['warn']; patient?: boolean } = {},
): Promise<void> {
  const failed = new AbortController();
  const attempt = waitingForMongo(failed.signal, warn);
  const visitorKey = (patient ? attempt : whileMongoAnswers)(prepareStore);
  const working = work({ visitorKey, attempt }).then(() => visitorKey.then(() => attempt(refreshSummaries)));
  working.catch(() => failed.abort());
  for (const outcome of await Promise.allSettled([working, visitorKey]))
    if (outcome.status === 'rejected') throw outcome.reason;
}

/** Imports logs once. If any file is missing, cut short or no access log, none of them is stored. */
export async function importLogs(
  paths: string[],
  { sites = [], onNewSite, warn, progress }: IngestOptions,
): Promise<IngestResult> {
  const hosts = sites.map(parseSite);
  retentionDays();
  const pipes = new Set<string>();
  for (const path of paths) {
    if (await isPipe(path)) pipes.add(path);
    else await withLog(path, (handle) => checkLog(handle, path));
  }

  const result = emptyResult();
  const importAll = async (destination: Destination) => {
    for (const path of paths) {
      const ingester = new LogIngester(pipes.has(path) ? path : resolve(path), destination);
      await showingProgress(path, ingester, progress, () =>
        pipes.has(path)
          ? ingestPipe(path, ingester)
          : withLog(path, (handle) => ingestChunks(contentOf(handle, path), ingester)),
      );
      addToResult(result, ingester);
      for (const warning of warningsAbout(path, ingester).values()) warn(warning);
      if (ingester.requests + ingester.scanner.counts.rejections.size === 0) warn(`${path} is empty.`);
    }
    await destination.visitorKey;
    await destination.attempt(() => rememberSites(hosts, onNewSite));
  };
  await withDestination(importAll, { warn, patient: pipes.size > 0 });
  return result;
}
