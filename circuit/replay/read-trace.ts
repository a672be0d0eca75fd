import type { PageCursor } from './page-cursor';
import { OUTLINE, type Stretch } from './spans';
import type { Timeline } from './timeline';
import { MOST_CHANGES, type Trace, type TraceRange, type TraceRow, type TraceValue } from './trace';
import { isSteady, type Work, walkSpans } from './walk-spans';

/** How long a trace for the screen may replay before it is sent with gaps. */
const REPLAY_MS = 200;
/** A stretch shorter than this share of the range is drawn from its outline, so no more pages than this are read. */
const MOST_PAGES_READ = 256;
const EXACT_BITS = 48;

/** One row as it is filled, column by column. */
class RowWriter {
  readonly row: TraceRow = { ticks: [], values: [] };
  /** The first and last change in the open column. */
  firstChange: number | undefined;
  lastChange = 0;

  /** `places` is low bit first. */
  constructor(readonly places: number[]) {}

  valueIn(states: Uint8Array): bigint {
    const { places } = this;
    let value = 0n;
    for (let low = 0; low < places.length; low += EXACT_BITS) {
      let part = 0;
      for (let bit = Math.min(places.length, low + EXACT_BITS) - 1; bit >= low; bit--)
        part = 2 * part + states[places[bit]!]!;
      value |= BigInt(part) << BigInt(low);
    }
    return value;
  }

  /** It replaces a value that was put in the same tick. */
  put(tick: number, value: TraceValue): void {
    const { ticks, values } = this.row;
    if (ticks.at(-1) === tick) this.takeBack();
    if (values.at(-1) === value) return;
    ticks.push(tick);
    values.push(value);
  }

  /** A value that held for less than a column between two busy stretches is taken into them. */
  putBusy(tick: number, columnTicks: number): void {
    const { ticks, values } = this.row;
    if (values.at(-2) === 'busy' && values.at(-1) !== 'unknown' && tick - ticks.at(-1)! < columnTicks) this.takeBack();
    this.put(tick, 'busy');
  }

  private takeBack(): void {
    this.row.ticks.pop();
    this.row.values.pop();
  }
}

/** Writes the rows of one trace, from one piece of its range after another. */
class TraceWriter {
  readonly rows: RowWriter[];
  readonly places: number[];
  changeCount = 0;
  private readonly rowsByPlace: RowWriter[][] = [];

  constructor(
    placesByRow: number[][],
    private readonly cursor: PageCursor,
    private readonly firstTick: number,
    private readonly columnTicks: number,
  ) {
    this.rows = placesByRow.map((places) => new RowWriter(places));
    this.places = [...new Set(placesByRow.flat())];
    for (const place of this.places) this.rowsByPlace[place] = [];
    for (const row of this.rows) for (const place of row.places) this.rowsByPlace[place]!.push(row);
  }

  writeOutline(tick: number, { outline }: Stretch): void {
    for (const row of this.rows) {
      if (row.places.some((place) => outline[place] === OUTLINE.changes)) row.putBusy(tick, this.columnTicks);
      else row.put(tick, row.valueIn(outline));
    }
  }

  writeChanges(fromTick: number, toTick: number, { page }: Stretch): void {
    const { cursor, firstTick, columnTicks } = this;
    cursor.open(page!, this.places, fromTick);
    for (const row of this.rows) row.put(fromTick, row.valueIn(cursor.states));
    while (cursor.nextTick <= toTick) {
      const column = Math.floor((cursor.nextTick - firstTick) / columnTicks);
      const lastOfColumn = Math.max(cursor.nextTick, Math.ceil(firstTick + (column + 1) * columnTicks) - 1);
      for (const row of this.readColumn(Math.min(toTick, lastOfColumn))) {
        if (row.firstChange !== row.lastChange) row.putBusy(row.firstChange!, columnTicks);
        row.put(row.lastChange, row.valueIn(cursor.states));
        row.firstChange = undefined;
        this.changeCount++;
      }
    }
  }

  private readColumn(lastTick: number): RowWriter[] {
    const { cursor } = this;
    const changedRows: RowWriter[] = [];
    for (let tick = cursor.nextTick; tick <= lastTick; tick = cursor.nextTick) {
      cursor.step();
      for (let index = 0; index < cursor.changeCount; index++) {
        for (const row of this.rowsByPlace[cursor.changed[index]!]!) {
          if (row.firstChange === undefined) changedRows.push(row);
          row.firstChange ??= tick;
          row.lastChange = tick;
        }
      }
    }
    return changedRows;
  }
}

/** The values of groups of probed nets, each low bit first. A group that is undefined is `unknown` throughout. */
export function* readTrace(timeline: Timeline, groups: (number[] | undefined)[], range: TraceRange): Work<Trace> {
  const { recording, firstTick, lastTick } = timeline;
  const { columns } = range;
  const fromTick = Math.max(firstTick, Math.min(lastTick, Math.floor(range.fromTick)));
  const toTick = Math.max(fromTick, Math.min(lastTick, Math.ceil(range.toTick)));
  const rows = groups.map((): TraceRow => ({ ticks: [fromTick], values: ['unknown'] }));
  const trace = { fromTick, toTick, rows, isPartial: false };
  const placesByRow = groups.flatMap((nets) => (nets ? [nets.map((net) => recording.placeOf(net))] : []));
  if (placesByRow.length === 0) return trace;

  const columnTicks = columns ? Math.max(1, (range.toTick - range.fromTick) / columns) : 1;
  const outlinedTicks = columnTicks > 1 ? Math.max(columnTicks, (toTick - fromTick) / MOST_PAGES_READ) : 0;
  const writer = new TraceWriter(placesByRow, recording.newCursor(), fromTick, columnTicks);
  const isEnough = (stretch: Stretch) => stretch.ticks < outlinedTicks || isSteady(stretch, writer.places);
  yield* walkSpans(recording, {
    fromTick,
    toTick,
    isEnough,
    replayMs: columns ? REPLAY_MS : Infinity,
    visit(from, to, stretch) {
      if (!stretch) for (const row of writer.rows) row.put(from, 'unknown');
      else if (isEnough(stretch)) writer.writeOutline(from, stretch);
      else writer.writeChanges(from, to, stretch);
      trace.isPartial ||= !stretch;
      trace.toTick = to;
      return !columns && writer.changeCount >= MOST_CHANGES;
    },
  });
  const written = writer.rows.values();
  return { ...trace, rows: rows.map((row, index) => (groups[index] ? written.next().value!.row : row)) };
}
