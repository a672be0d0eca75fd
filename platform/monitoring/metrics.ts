import { Counter, collectDefaultMetrics, Histogram, Registry } from 'prom-client';
import { processWide } from '@/platform/process-wide';

/** What the portal's process counts as it runs. */
export const metrics = processWide('metrics', () => {
  const registry = new Registry();
  const registers = [registry];
  // The default, every 10 ms, would keep an idle portal awake.
  collectDefaultMetrics({ register: registry, eventLoopMonitoringPrecision: 100 });
  return {
    registry,
    requests: new Histogram({
      name: 'backplane_http_request_duration_seconds',
      help: 'Time from a request to the end of its answer',
      labelNames: ['method', 'route', 'status'],
      buckets: [0.01, 0.05, 0.25, 1, 5],
      registers,
    }),
    jobRuns: new Counter({
      name: 'backplane_job_runs_total',
      help: 'Runs of background jobs',
      labelNames: ['job', 'outcome'],
      registers,
    }),
  };
});
