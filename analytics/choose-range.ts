import { z } from 'zod';
import { ALL_TIME } from '@/ingest/format/summary';
import { Refusal } from '@/platform/refusal';
import type { ShownRange } from './figures';
import { hasBucketsIn, storedRange } from './stored-range';
import { daysAround, PRESETS, type Preset, presetRange, type Range, stepFor } from './time-range';
import { choiceInput, selectionOf, timeInput } from './traffic-query';

const DEFAULT_PRESET = '7d';

/** What the dashboard and the lists behind it have in common. */
export const viewInput = z.object({
  range: z.enum(PRESETS).optional(),
  from: timeInput.optional(),
  to: timeInput.optional(),
  through: timeInput.optional().describe('The last day, which is included, unlike `to`'),
  ...choiceInput.shape,
});

type Query = z.output<typeof viewInput>;
type Choice = Range & { preset: Preset | null; isStandIn?: boolean };

async function chooseRange(query: Query, stored: Range | undefined, nowMs: number): Promise<Choice> {
  const { range, from, to, through, timezone: zone } = query;
  const lastMs = stored ? stored.toMs - 1 : nowMs;
  const all = daysAround(stored?.fromMs ?? nowMs, lastMs, zone);
  if (from || to || through) {
    const endMs = to?.(zone) ?? (through && zone.startOfDay(through(zone), 1));
    const fromMs = from?.(zone) ?? Math.min(all.fromMs, zone.startOfDay((endMs as number) - 1));
    const toMs = endMs ?? zone.startOfDay(Math.max(fromMs, lastMs), 1);
    if (fromMs < ALL_TIME.fromMs || toMs > ALL_TIME.toMs)
      throw new Refusal('invalid', 'Choose dates between 1971 and 2299.');
    return { fromMs, toMs, preset: null };
  }
  if (range) return { ...(range === 'all' ? all : presetRange(range, nowMs, zone)), preset: range };
  const recent = presetRange(DEFAULT_PRESET, nowMs, zone);
  if (!stored || (await hasBucketsIn(recent))) return { ...recent, preset: DEFAULT_PRESET };
  return { fromMs: Math.max(all.fromMs, zone.startOfDay(lastMs, -30)), toMs: all.toMs, preset: null, isStandIn: true };
}

/** With no range it is the last 7 days or, if they are empty, the latest days that are not. */
export async function chooseView(query: Query, nowMs: number) {
  const stored = await storedRange();
  const { fromMs, toMs, preset, isStandIn = false } = await chooseRange(query, stored, nowMs);
  const selection = selectionOf({ fromMs, toMs }, query);
  const zone = query.timezone;
  const range: ShownRange = {
    preset,
    isStandIn,
    from: new Date(fromMs).toISOString(),
    to: new Date(toMs).toISOString(),
    firstDay: zone.dateOf(fromMs),
    lastDay: zone.dateOf(toMs - 1),
    step: stepFor(selection),
    timezone: zone.name,
  };
  return { selection, range, stored };
}
