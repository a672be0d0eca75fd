import { Gauge, Registry } from 'prom-client';
import { requireRole, type Viewer } from '@/accounts/viewer';
import { logHealth } from '@/ingest/log-health';
import { database } from '@/platform/database/client';
import { checkHealth } from '@/platform/health';
import { metrics } from '@/platform/monitoring/metrics';

export const METRICS_TYPE = Registry.PROMETHEUS_CONTENT_TYPE;

type Reading = [labels: Record<string, string>, value: number];

/** In Prometheus's text format: what the process has counted, and the state of the stores now. */
export async function readMetrics(viewer: Viewer): Promise<string> {
  requireRole(viewer, 'admin');
  const now = new Registry();
  function gauge(name: string, help: string, readings: Reading[]): void {
    const labelNames = Object.keys(readings[0]?.[0] ?? {});
    const made = new Gauge({ name: `backplane_${name}`, help, labelNames, registers: [now] });
    for (const [labels, value] of readings) made.set(labels, value);
  }
  const { ticket, board, user, notification, webhookDelivery } = database();
  const health = await checkHealth();
  gauge(
    'database_up',
    'Whether the database answers',
    Object.entries(health).map(([name, isUp]) => [{ database: name }, +isUp]),
  );
  const tickets = await ticket.groupBy({ by: 'status', _count: true });
  gauge(
    'tickets',
    'Tickets',
    tickets.map(({ status, _count }) => [{ status }, _count]),
  );
  gauge('boards', 'Stored boards', [[{}, await board.count()]]);
  gauge('accounts', 'Accounts', [[{}, await user.count()]]);
  gauge('queued_messages', 'Messages that wait to be sent', [
    [{ queue: 'mail' }, await notification.count({ where: { mailDueAt: { not: null } } })],
    [{ queue: 'webhooks' }, await webhookDelivery.count({ where: { dueAt: { not: null } } })],
  ]);
  const logs = health.mongodb ? await logHealth() : [];
  gauge(
    'log_lag_seconds',
    'How far the follower of a log is behind',
    logs.flatMap(({ file, follower }): Reading[] => (follower ? [[{ file }, follower.lagSeconds]] : [])),
  );
  gauge(
    'log_rejected_lines',
    'Lines that could not be read',
    logs.map(({ file, rejected }) => [{ file }, rejected]),
  );
  return `${await metrics.get().registry.metrics()}\n${await now.metrics()}`;
}
