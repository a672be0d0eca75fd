import { type FromWorker, HEARTBEAT_MS, type ToWorker } from '@/circuit/player/protocol';

/** Loading a huge board on a slow phone is one long task. */
const MAX_MISSED_BEATS = { loading: 180, running: 30 };

/** Starts the simulator's worker, which runs until `signal` aborts. Returns the function that posts to it. */
export function startWorker(
  onMessage: (message: Exclude<FromWorker, { type: 'alive' }>) => void,
  onDeath: (cause?: string) => void,
  signal: AbortSignal,
): (message: ToWorker) => void {
  const worker = new Worker(new URL('@/circuit/player/worker.ts', import.meta.url), { type: 'module' });
  let phase: keyof typeof MAX_MISSED_BEATS = 'loading';
  // Beats are counted, not timed, so that a device that slept does not wake up to a failure.
  let missedBeats = 0;
  const watch = setInterval(() => ++missedBeats > MAX_MISSED_BEATS[phase] && onDeath(), HEARTBEAT_MS);
  worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
    missedBeats = 0;
    if (data.type === 'loaded') phase = 'running';
    if (data.type !== 'alive') onMessage(data);
  };
  worker.onmessageerror = () => onDeath();
  worker.onerror = (event) => {
    event.preventDefault();
    onDeath(event.message);
  };
  signal.addEventListener('abort', () => {
    clearInterval(watch);
    worker.terminate();
  });
  return (message) => worker.postMessage(message, message.type === 'speakers' ? [message.port] : []);
}
