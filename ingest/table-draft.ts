import { BUCKET_REQUESTS } from './format/bucket';
import type { LoggedRequest } from './lines/logged-request';

/** How requests fall into the entries of one table. */
export interface Grouping<Entry> {
  /** The text to look an entry up by. */
  keyOf(request: LoggedRequest): string;
  /** Whether two requests with the same key have the same entry. */
  agree(one: LoggedRequest, other: LoggedRequest): boolean;
  describe(request: LoggedRequest, key: string): Entry;
}

interface Known {
  example: LoggedRequest;
  code: number;
  /** The one before it with the same key. */
  older: Known | undefined;
}

/**
 * Numbers the entries of one table, describing each only once. This runs four times a line, so it hashes one field and
 * compares the others: joining them into one key would copy and hash them all.
 */
export class TableDraft<Entry> {
  readonly entries: Entry[] = [];
  readonly column = new Uint16Array(BUCKET_REQUESTS);
  private readonly newestByKey = new Map<string, Known>();
  private lastKey = '';
  /** Of `lastKey`. */
  private newest: Known | undefined;

  constructor(private readonly grouping: Grouping<Entry>) {}

  add(request: LoggedRequest, row: number): void {
    const key = this.grouping.keyOf(request);
    // A visitor's requests come in runs, and comparing is cheaper than hashing.
    if (key !== this.lastKey) this.newest = this.newestByKey.get(key);
    this.lastKey = key;
    let known = this.newest;
    while (known && !this.grouping.agree(known.example, request)) known = known.older;
    if (!known) {
      known = {
        example: request,
        code: this.entries.push(this.grouping.describe(request, key)) - 1,
        older: this.newest,
      };
      this.newest = known;
      this.newestByKey.set(key, known);
    }
    this.column[row] = known.code;
  }

  /** No more will be added: lets go of the examples, each of which keeps a line alive. */
  close(): void {
    this.newestByKey.clear();
  }
}
