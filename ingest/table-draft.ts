import type { Entry, Table } from './format/dimensions';
import type { LoggedRequest } from './lines/logged-request';

/** How requests fall into the entries of one table. */
export interface Grouping<T extends Table> {
  /** The text to look an entry up by. */
  keyOf(request: LoggedRequest): string;
  /** Whether two requests with the same key have the same entry. */
  agree(one: LoggedRequest, other: LoggedRequest): boolean;
  describe(request: LoggedRequest, key: string): Entry<T>;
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
export class TableDraft<T extends Table> {
  readonly entries: Entry<T>[] = [];
  readonly column: number[] = [];
  private readonly newestByKey = new Map<string, Known>();
  private lastKey = '';
  /** Of `lastKey`. */
  private newest: Known | undefined;

  constructor(private readonly grouping: Grouping<T>) {}

  add(request: LoggedRequest): void {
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
    this.column.push(known.code);
  }
}
