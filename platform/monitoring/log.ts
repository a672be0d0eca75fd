import { format, stripVTControlCharacters } from 'node:util';
import { pino } from 'pino';
import { invalid, variable } from '@/platform/settings';
import { withoutSecrets } from './without-secrets';

const LEVELS = ['debug', 'info', 'warn', 'error'];

/** A person at a terminal gets the message alone. */
const forTerminal = { write: (line: string) => process.stderr.write(`${JSON.parse(line).msg}\n`) };

/** One JSON object a line, on standard error. Pass it only what is safe to show; `console` is for the rest. */
export const log = pino(
  { timestamp: pino.stdTimeFunctions.isoTime, formatters: { level: (level) => ({ level }) } },
  process.stderr.isTTY ? forTerminal : process.stderr,
);

export function logLevel(): string {
  const level = variable('BACKPLANE_LOG_LEVEL')?.toLowerCase() ?? 'info';
  if (!LEVELS.includes(level)) throw invalid('BACKPLANE_LOG_LEVEL', `one of ${LEVELS.join(', ')}`);
  return level;
}

/** For a process that runs on: from here, whatever we, Next or a library complain of goes to the log, without secrets. */
export function startLogging(): void {
  log.level = logLevel();
  // The log's reader has gone. Next would log that failure too, and so on without end.
  process.stderr.on('error', () => {});
  for (const level of ['warn', 'error'] as const) {
    console[level] = (...printed: unknown[]) =>
      log[level](withoutSecrets(stripVTControlCharacters(format(...printed))));
  }
}
