import { recordOf, type Table } from './dimensions';
import { type Share, SLOT_MS, type Summary, type Tally } from './summary';
import { type Counted, ValueCounts } from './summary-counts';
import { type Columns, type ListName, tableOf } from './summary-input';

export interface ListOptions {
  /** The lists whose values are also counted for each slot. */
  series?: ListName[];
  slotMs?: number;
  /** How many values of one list may be held at a time. */
  mostValues?: number;
  /** Whether to pass over summaries that have dropped values. Not for use with `series`. */
  isComplete?: boolean;
  wants?(value: string): boolean;
}

const listIn = ({ lists, wholeLists }: Summary, share: Share, name: ListName) =>
  wholeLists?.[share]?.[name] ?? lists?.[share]?.[name];

/** Requests for each value of some dimensions. */
export class ListTally<Name extends ListName = ListName> implements Tally {
  readonly lists: Record<Name, ValueCounts>;
  private readonly namesByTable = new Map<Table, Name[]>();

  constructor(
    private readonly names: readonly Name[],
    private readonly options: ListOptions = {},
  ) {
    this.lists = recordOf(names, () => new ValueCounts());
    for (const name of names)
      this.namesByTable.set(tableOf(name), [...(this.namesByTable.get(tableOf(name)) ?? []), name]);
  }

  fields(shares: Share[]): string[] {
    const places = this.options.isComplete ? ['lists', 'wholeLists'] : ['lists'];
    return places.flatMap((place) => shares.flatMap((share) => this.names.map((name) => `${place}.${share}.${name}`)));
  }

  accepts(summary: Summary, shares: Share[]): boolean {
    const isWhole = (name: Name) => shares.every((share) => !listIn(summary, share, name)?.floor);
    return !this.options.isComplete || this.names.every(isWhole);
  }

  addSummary(summary: Summary, shares: Share[]): void {
    const { series, wants } = this.options;
    for (const name of this.names) {
      for (const packed of shares.map((share) => listIn(summary, share, name))) {
        if (packed) this.lists[name].addPacked(packed, series?.includes(name), wants);
      }
      this.bound(name);
    }
  }

  /** Counts the rows of each entry of a table, so that a value is looked up once an entry and not once a request. */
  addRows(columns: Columns, rows: Uint16Array): void {
    const { series, wants } = this.options;
    for (const [table, names] of this.namesByTable) {
      const column = columns.entries[table];
      const counts = new Uint16Array(columns.textsOf(names[0] as Name).length);
      const used: number[] = [];
      for (let index = 0; index < rows.length; index++) {
        const entry = column[rows[index] as number] as number;
        if ((counts[entry] as number)++ === 0) used.push(entry);
      }
      for (const name of names) {
        const [list, texts] = [this.lists[name], columns.textsOf(name)];
        const byEntry = series?.includes(name) ? new Array<Counted>(counts.length) : undefined;
        let counted: Counted | undefined;
        for (let index = 0; index < used.length; index++) {
          const entry = used[index] as number;
          const value = texts[entry] as string;
          if (wants && !wants(value)) continue;
          if (value !== counted?.value) counted = list.of(value);
          counted.requests += counts[entry] as number;
          if (byEntry) byEntry[entry] = counted;
        }
        if (byEntry) this.addToSeries(columns, rows, column, byEntry);
        this.bound(name);
      }
    }
  }

  private addToSeries({ listed, offsetsMs }: Columns, rows: Uint16Array, column: Uint16Array, byEntry: Counted[]) {
    const { slotMs = SLOT_MS } = this.options;
    for (let index = 0; index < rows.length; index++) {
      const row = rows[index] as number;
      const counted = byEntry[column[row] as number] as Counted;
      const slot = Math.floor((listed.firstMs + (offsetsMs[row] as number)) / slotMs) | 0;
      const { series } = counted;
      if (!series) counted.series = [slot, 1];
      else if (series[series.length - 2] === slot) (series[series.length - 1] as number)++;
      else series.push(slot, 1);
    }
  }

  private bound(name: Name): void {
    const { mostValues = 50_000 } = this.options;
    if (this.lists[name].counted.size > mostValues) this.lists[name].cut(mostValues / 2);
  }
}
