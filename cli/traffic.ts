import type { Command } from 'commander';
import { OPERATOR } from '@/accounts/viewer';
import { FILTER_KEYS } from '@/analytics/breakdown-names';
import type { FullReport } from '@/analytics/full-report';
import type { ReportInput } from '@/analytics/traffic-report';
import { missingHeadersWarning } from '@/ingest/format/missing-headers';
import { registerSources } from './ingest-sources';
import { figure, printNote, printResult } from './output';
import { collect } from './repeated-option';

const LISTED_REFERRERS = 20;

const NEEDS_SITE =
  'These logs name no host, so your own pages may be among the referrers. Name your site once: backplane ingest FILE --site HOST';

function section(title: string, rows: [string, number][]): string[] {
  const width = rows.reduce((widest, [, count]) => Math.max(widest, figure(count).length), 0);
  return rows.length === 0
    ? []
    : ['', title, ...rows.map(([name, count]) => `  ${figure(count).padStart(width)}  ${printable(name)}`)];
}

const spanText = ({ from, to }: { from: string; to: string }) => `${from.slice(0, 16)}Z to ${to.slice(0, 16)}Z`;

function spikeText(spike: FullReport['spikes'][number]): string {
  const { expected, referrer, path, causes } = spike;
  const bot = causes.find(({ dimension }) => dimension === 'bot')?.value;
  const facts = [
    `usually ${figure(expected)}`,
    referrer && `from ${referrer}`,
    bot && `by ${bot}`,
    path && `for ${path}`,
  ];
  return `${spanText(spike)}  ${facts.filter(Boolean).join(', ')}`;
}

/** A path or host is whatever a client sent, and must not drive the terminal. */
const printable = (text: string) => text.replace(/\p{Cc}/gu, '\uFFFD');

function reportText({
  requests,
  bytes,
  statuses,
  days,
  referrers,
  spikes,
  outages,
}: Omit<FullReport, 'missingHeaders' | 'needsSite'>): string {
  const domains = Object.entries(referrers);
  const more =
    domains.length > LISTED_REFERRERS
      ? ` (the top ${LISTED_REFERRERS} of ${figure(domains.length)}; --json has all)`
      : '';
  return [
    `Requests: ${figure(requests)}`,
    `Bytes sent: ${figure(bytes)}`,
    ...section('Days', Object.entries(days)),
    ...section('Statuses', Object.entries(statuses)),
    ...section(`Referrers${more}`, domains.slice(0, LISTED_REFERRERS)),
    ...section(
      'Spikes (requests)',
      spikes.map((spike) => [spikeText(spike), spike.requests]),
    ),
    ...section(
      'Outages (failed requests)',
      outages.map((outage) => [`${spanText(outage)}  ${outage.host}`, outage.failed]),
    ),
  ].join('\n');
}

export function register(program: Command): void {
  const traffic = program.command('traffic').description('report on the stored requests');

  traffic
    .command('report')
    .description("the dashboard's figures, by default over all time and all requests")
    .option('--from <time>', 'the start, as an ISO 8601 date or time')
    .option('--to <time>', 'the end, which is not included')
    .option(
      '--filter <key=value>',
      `only such requests, or with != all others; keys: ${FILTER_KEYS.join(', ')}`,
      collect,
    )
    .option('--bots <show|hide>', 'whether to count bots', 'show')
    .option('--assets <show|hide>', 'whether to count scripts, styles and images', 'show')
    .option('--timezone <zone>', 'for days, and for times without an offset, such as Europe/Berlin', 'UTC')
    .option('--json', 'print JSON')
    .action(async (options: ReportInput & { json?: boolean }) => {
      const { fullReport } = await import('@/analytics/full-report');
      const { missingHeaders, needsSite, ...report } = await fullReport(OPERATOR, options);
      printResult(options, report, () => reportText(report));
      if (missingHeaders.length > 0) printNote(missingHeadersWarning(missingHeaders));
      if (needsSite) printNote(NEEDS_SITE);
    });

  registerSources(traffic);
}
