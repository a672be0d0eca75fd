import { BUCKET_REQUESTS } from './format/bucket';
import type { LoggedRequest } from './lines/logged-request';

/** How requests fall into the entries of one table. */
export interface Grouping<Entry> {
  /** Requests with the same key have the same entry. */
  keyOf(request: LoggedRequest): string;
  describe(request: LoggedRequest, key: string): Entry;
  /** How many entries are worth keeping from one bucket for the next. */
  remembered: number;
}

/** One table of a bucket: its entries in the order of their first requests, and each request's index among them. */
export interface TableDraft<Entry> {
  entries: Entry[];
  column: Uint16Array;
}

interface Known<Entry> {
  entry: Entry;
  /** Its index in the latest bucket that had it. */
  code: number;
  bucket: number;
}

/** Four ids, then `code` and `bucket` again, so that most lines touch nothing else. Bucket 0 marks a free one. */
const SHORTCUT_WORDS = 6;

/** Drafts one table for bucket after bucket of a log, and describes each entry only once. */
export class TableDrafter<Entry> {
  private draft: TableDraft<Entry> = { entries: [], column: new Uint16Array(0) };
  private bucket = 0;
  private known = new Map<string, Known<Entry>>();
  private readonly shortcuts: Int32Array;
  private readonly shortcutTargets: (Known<Entry> | undefined)[];

  constructor(private readonly grouping: Grouping<Entry>) {
    const bits = Math.ceil(Math.log2(2 * grouping.remembered + BUCKET_REQUESTS));
    this.shortcuts = new Int32Array(SHORTCUT_WORDS << bits);
    this.shortcutTargets = new Array(1 << bits).fill(undefined);
  }

  nextBucket(): TableDraft<Entry> {
    if (this.known.size > this.grouping.remembered) {
      this.known = new Map();
      this.forgetIds();
    }
    this.bucket++;
    this.draft = { entries: [], column: new Uint16Array(BUCKET_REQUESTS) };
    return this.draft;
  }

  add(request: LoggedRequest, row: number): void {
    this.draft.column[row] = this.codeOf(this.lookUp(request));
  }

  /** The same, without a look at the request if these four numbers, which must decide its key, were met lately. */
  addByIds(request: LoggedRequest, row: number, a: number, b: number, c: number, d: number): void {
    const { shortcuts, shortcutTargets } = this;
    // Ids count up, so those in use lie close together if the first is not scrambled.
    const others = (Math.imul(b, 0x85ebca6b) + Math.imul(c, 0xc2b2ae35) + Math.imul(d, 0x27d4eb2f)) >>> 12;
    const index = (a + others) & (shortcutTargets.length - 1);
    const at = index * SHORTCUT_WORDS;
    const isMet =
      shortcuts[at] === a &&
      shortcuts[at + 1] === b &&
      shortcuts[at + 2] === c &&
      shortcuts[at + 3] === d &&
      shortcuts[at + 5] !== 0;
    if (!isMet) {
      shortcutTargets[index] = this.lookUp(request);
      shortcuts[at] = a;
      shortcuts[at + 1] = b;
      shortcuts[at + 2] = c;
      shortcuts[at + 3] = d;
    }
    if (!isMet || shortcuts[at + 5] !== this.bucket) {
      shortcuts[at + 4] = this.codeOf(shortcutTargets[index]!);
      shortcuts[at + 5] = this.bucket;
    }
    this.draft.column[row] = shortcuts[at + 4]!;
  }

  forgetIds(): void {
    this.shortcuts.fill(0);
    this.shortcutTargets.fill(undefined);
  }

  private lookUp(request: LoggedRequest): Known<Entry> {
    const key = this.grouping.keyOf(request);
    let known = this.known.get(key);
    if (!known) {
      known = { entry: this.grouping.describe(request, key), code: 0, bucket: 0 };
      this.known.set(key, known);
    }
    return known;
  }

  private codeOf(known: Known<Entry>): number {
    if (known.bucket !== this.bucket) {
      known.code = this.draft.entries.push(known.entry) - 1;
      known.bucket = this.bucket;
    }
    return known.code;
  }
}
