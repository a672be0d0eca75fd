import { DAY_MS } from '@/platform/days';
import { buckets, followers, whileMongoAnswers } from './format/collections';
import { type Header, missingIn } from './format/missing-headers';
import { listSources, type Source } from './sources';

/** A follower that keeps up says so every few seconds. */
const BEHIND_SECONDS = 60;
/** A log that nobody has followed for this long was given up on purpose. */
const FORGOTTEN_DAYS = 30;

/** One log, with all its rotated copies. */
export interface LogHealth {
  file: string;
  requests: number;
  latestRequestAt?: Date;
  rejected: number;
  rejections: { about: string; count: number }[];
  /** One for each rotation, the oldest first. */
  sources: Source[];
  /** What its latest requests lack. */
  missingHeaders: Header[];
  /** Absent for a log that was only imported. The lag grows while the follower is slow or stopped, not while the log is quiet. */
  follower?: { caughtUpAt: Date; lagSeconds: number; isBehind: boolean; problem?: string };
}

async function readHealth(now: Date): Promise<LogHealth[]> {
  const logs = new Map<string, LogHealth>();
  const logOf = (file: string) => {
    const log = logs.get(file) ?? { file, requests: 0, rejected: 0, rejections: [], sources: [], missingHeaders: [] };
    logs.set(file, log);
    return log;
  };
  const recent = { caughtUpAt: { $gt: new Date(now.getTime() - FORGOTTEN_DAYS * DAY_MS) } };
  for await (const { file, caughtUpAt, problem } of (await followers()).find(recent).sort({ caughtUpAt: 1 })) {
    const lagSeconds = Math.max(0, Math.round((now.getTime() - caughtUpAt.getTime()) / 1000));
    const isBehind = lagSeconds > BEHIND_SECONDS;
    logOf(file).follower = { caughtUpAt, lagSeconds, isBehind, problem: problem ?? undefined };
  }
  for (const source of await listSources()) {
    const { file, requests, rejected, rejections } = source;
    const log = logOf(file);
    log.sources.push(source);
    log.requests += requests;
    log.rejected += rejected;
    for (const { about, count } of rejections) {
      const same = log.rejections.find((rejection) => rejection.about === about);
      if (same) same.count += count;
      else log.rejections.push({ about, count });
    }
  }
  for (const log of logs.values()) {
    const latest = await (await buckets()).find({ file: log.file }, { sort: { to: -1 }, limit: 2 }).toArray();
    log.latestRequestAt = latest[0]?.to;
    log.missingHeaders = missingIn(latest);
  }
  return [...logs.values()];
}

/** Followed logs come first. */
export const logHealth = (now = new Date()) => whileMongoAnswers(() => readHealth(now));
