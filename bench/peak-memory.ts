// Linux starts a process's maxRSS at its parent's size, and only VmHWM counts from the program's own start.
const TELL = `import { existsSync, readFileSync, writeSync } from 'node:fs';
  const status = '/proc/self/status';
  const peak = () => existsSync(status) && /VmHWM:\\s*(\\d+)/.exec(readFileSync(status, 'utf8'))[1];
  process.on('exit', () => writeSync(2, 'Peak KiB: ' + (peak() || process.resourceUsage().maxRSS)));`;

/** An option of Node that makes a process print its peak resident memory as its last words. */
export const TELL_PEAK = `--import=data:text/javascript,${encodeURIComponent(TELL)}`;

export const peakBytesIn = (stderr: string) => 1024 * Number(/(?<=Peak KiB: )\d+\s*$/.exec(stderr));
