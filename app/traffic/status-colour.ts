import { isServerError } from '@/ingest/format/statuses';

export function statusColour(status: number): string {
  if (isServerError(status)) return 'text-signal';
  if (status === 0 || status === 499) return 'text-muted';
  return status >= 400 ? 'text-amber' : status >= 300 ? 'text-blue' : 'text-green';
}
