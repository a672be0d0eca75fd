import { readFileSync } from 'node:fs';

const CHECK_EVERY_MS = 250;

/** Our parent's id, and on Linux, where npm's `sh` stays between it and us, that shell's parent's too. */
function lineage(): string {
  try {
    return `${process.ppid} ${/^\d+ \(sh\) \S (\d+)/.exec(readFileSync(`/proc/${process.ppid}/stat`, 'utf8'))?.[1]}`;
  } catch {
    return String(process.ppid);
  }
}

/** Killing `npm start` signals npm alone, which would leave the portal running and its port taken. */
export function whenNpmEnds(stop: () => void): void {
  if (!process.env.npm_lifecycle_script?.startsWith('node bin/backplane.js')) return;
  const started = lineage();
  setInterval(() => lineage() !== started && stop(), CHECK_EVERY_MS).unref();
}
