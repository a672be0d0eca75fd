import { setMaxListeners } from 'node:events';
import { constants } from 'node:os';
import { closeEverything } from '@/platform/process-wide';
import { whenNpmEnds } from './npm-parent';

const stopping = new AbortController();
// Every background job listens.
setMaxListeners(0, stopping.signal);
let commandStopsItself = false;

/** Aborts on Ctrl-C, SIGTERM, a closed terminal, or the death of the portal that started us. The caller then returns. */
export function stopSignal(): AbortSignal {
  commandStopsItself = true;
  return stopping.signal;
}

/** Whether the databases are being closed under a command, whose errors then mean nothing. */
export const isInterrupted = () => stopping.signal.aborted && !commandStopsItself;

/** Makes sure that an interrupted command still leaves its mongod, which would otherwise run on. */
export function handleStopRequests(): void {
  const stop = (signal: 'SIGINT' | 'SIGTERM' | 'SIGHUP') => {
    // npm and the terminal each pass on the same Ctrl-C.
    if (stopping.signal.aborted) return;
    stopping.abort();
    if (!commandStopsItself) void closeEverything().finally(() => process.exit(128 + constants.signals[signal]));
  };
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(signal, stop);
  process.on('disconnect', () => stop('SIGHUP'));
  process.channel?.unref();
  whenNpmEnds(() => stop('SIGHUP'));
}
