/** Local or session storage. A browser may refuse it, above all to another site's iframe: a value then lasts as long as the page. */
export class BrowserStore {
  private readonly unsaved = new Map<string, string>();

  constructor(private readonly storage: () => Storage) {}

  get hasUnsaved(): boolean {
    return this.unsaved.size > 0;
  }

  keys(): string[] {
    const stored = this.attempt((storage) => Array.from({ length: storage.length }, (_, at) => storage.key(at) ?? ''));
    return [...new Set([...(stored ?? []), ...this.unsaved.keys()])];
  }

  /** Anything may have been stored there, so check each field. */
  read(key: string): Record<string, unknown> {
    try {
      return { ...JSON.parse(this.unsaved.get(key) ?? this.storage().getItem(key) ?? '{}') };
    } catch {
      return {};
    }
  }

  write(key: string, value: object | true): void {
    const text = JSON.stringify(value);
    this.unsaved.set(key, text);
    this.attempt((storage) => {
      storage.setItem(key, text);
      this.unsaved.delete(key);
    });
  }

  remove(key: string): void {
    this.unsaved.delete(key);
    this.attempt((storage) => storage.removeItem(key));
  }

  private attempt<Result>(use: (storage: Storage) => Result): Result | undefined {
    try {
      return use(this.storage());
    } catch {
      return undefined;
    }
  }
}
