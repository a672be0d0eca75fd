import type { Viewer } from '@/accounts/viewer';
import { findSpikes } from './spikes/find-spikes';
import { findOutages } from './status/find-outages';
import { parseReportInput, type ReportInput, trafficReport } from './traffic-report';

/** What `traffic report` prints: the figures, and the spikes and outages among them. */
export async function fullReport(viewer: Viewer, input: ReportInput) {
  const report = await trafficReport(viewer, input);
  const { selection } = parseReportInput(input);
  return { ...report, spikes: await findSpikes(selection), outages: await findOutages(selection) };
}

export type FullReport = Awaited<ReturnType<typeof fullReport>>;
