// Spikes and outages in plain English, for webhooks and tickets.
import type { Spike } from '@/analytics/spikes/figures';
import type { Outage } from '@/analytics/status/figures';
import { subjectOf } from '@/analytics/status/subject';
import { dashboardPath } from '@/analytics/zoomed-path';
import { MINUTE_MS } from '@/platform/days';
import type { TrafficEvent } from './events';

const FAILURES: Record<Outage['cause'], string> = {
  gateway: 'Traefik could not reach the service (502, 503 or 504)',
  error: 'the service answered with errors (5xx)',
  unrouted: 'no router matched the host (404)',
};

const number = (count: number) => count.toLocaleString('en');
export const moment = (iso: string) => `${iso.slice(0, 10)} ${iso.slice(11, 16)} UTC`;

export const eventLine = ({ kind, title, at }: TrafficEvent) => `Near it: ${kind} "${title}", ${moment(at)}`;

export function spikeWording(spike: Spike) {
  const { from, requests, expected, referrer, causes, counted } = spike;
  const lines = causes.map(
    ({ dimension, value, share }) => `${dimension} ${value}: ${Math.round(share * 100)}% of the extra ${counted}`,
  );
  return {
    title: referrer ? `Traffic spike from ${referrer}` : 'Traffic spike',
    lines: [`${number(requests)} requests since ${moment(from)}, against a usual ${number(expected)}.`, ...lines],
    path: dashboardPath(spike),
  };
}

export function outageWording(outage: Outage) {
  const { from, to, failed, requests, cause, recovered } = outage;
  const { host, router } = subjectOf(outage.subject);
  const minutes = (Date.parse(to) - Date.parse(from)) / MINUTE_MS;
  const when = recovered ? `From ${moment(from)}, for ${number(minutes)} min` : `Since ${moment(from)}`;
  return {
    name: host && router ? `${host} (${router})` : outage.host || 'The site',
    text: `${when}, ${number(failed)} of ${number(requests)} requests failed: ${FAILURES[cause]}.`,
    path: dashboardPath(outage),
  };
}
