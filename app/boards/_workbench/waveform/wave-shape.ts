import { formatValue } from '@/circuit/probes/numbers';
import type { Probe } from '@/circuit/probes/probe';
import type { TraceRow } from '@/circuit/replay/trace';
import type { TimeWindow } from './time-window';

export const ROW_PIXELS = 28;
const [HIGH, MIDDLE, LOW] = [5.5, 14, 22.5];
const SLANT_PIXELS = 3;
/** Of the monospace font at 12 pixels. */
const CHARACTER_PIXELS = 7.25;

/** SVG paths for one row. */
export interface WaveShape {
  line: string;
  /** Where the value is not zero. */
  lit: string;
  busy: string;
  unknown: string;
  labels: { x: number; text: string }[];
}

/** Every change is drawn or lies in a busy stretch of at least a pixel, so no pulse is lost between pixels. */
export function waveShape(
  { ticks, values }: TraceRow,
  toTick: number,
  { pegs, radix }: Probe,
  { from, span }: TimeWindow,
  widthPixels: number,
): WaveShape {
  const shape: WaveShape = { line: '', lit: '', busy: '', unknown: '', labels: [] };
  const xOf = (tick: number) => {
    const x = Math.round(((tick - from) / span) * widthPixels) + 0.5;
    return Math.max(-2 * SLANT_PIXELS, Math.min(x, widthPixels + 2 * SLANT_PIXELS));
  };
  values.forEach((value, index) => {
    const [left, right] = [xOf(ticks[index] ?? 0), xOf(ticks[index + 1] ?? toTick + 1)];
    if (right < 0 || left > widthPixels + 1) return;
    const box = `M${left} ${HIGH}H${Math.max(right, left + 1)}V${LOW}H${left}Z`;
    if (value === 'unknown') shape.unknown += `M${left} ${MIDDLE}H${right}`;
    else if (value === 'busy') shape.busy += box;
    else if (pegs.length === 1) {
      const y = value ? HIGH : LOW;
      shape.line +=
        typeof values[index - 1] === 'bigint' ? `M${left} ${HIGH + LOW - y}V${y}H${right}` : `M${left} ${y}H${right}`;
      if (value) shape.lit += box;
    } else {
      const slant = Math.min(SLANT_PIXELS, (right - left) / 2);
      const cell = `M${left} ${MIDDLE}L${left + slant} ${HIGH}H${right - slant}L${right} ${MIDDLE}L${right - slant} ${LOW}H${left + slant}Z`;
      shape.line += cell;
      if (value) shape.lit += cell;
      const room = Math.floor((right - left - SLANT_PIXELS) / CHARACTER_PIXELS);
      const text = room > 0 && shortened(formatValue(value, pegs.length, radix), room);
      if (text) shape.labels.push({ x: (left + right) / 2, text });
    }
  });
  return shape;
}

/** Keeps the low digits, which are those that change. */
function shortened(text: string, room: number): string | undefined {
  if (text.length <= room) return text;
  return room > 2 ? `…${text.slice(1 - room)}` : undefined;
}
