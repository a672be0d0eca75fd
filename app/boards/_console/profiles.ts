import { BrowserStore } from '@/ui/browser-store';

// Each entry of each profile has a storage key of its own, and is read afresh before it is changed. No list of them is
// stored, so two tabs have nothing to overwrite for each other.

/** The first profile has no id, and is stored where releases without profiles kept their settings. */
const FIRST = '';
const prefixOf = (id: string) => (id === FIRST ? 'backplane.player.v1.' : `backplane.profile.v1.${id}.`);
const LATER_PROFILE = /^backplane\.profile\.v1\.(\w+)\.about$/;
const CHOSEN = 'backplane.chosen-profile.v1';

export const MOST_NAME_LENGTH = 60;

/** A board's key bindings go by the fingerprint of its Keys. */
export type EntryName = 'preferences' | 'shortcuts' | `keys.${string}`;
export type Entries = Record<string, Record<string, unknown>>;

export const isEntryName = (name: string) => /^(preferences|shortcuts|keys\.\w{1,16})$/.test(name);

export interface Profile {
  id: string;
  /** The first has none until it is renamed. */
  name: string | undefined;
}

/** Named sets of settings and key bindings, of which each tab uses one. */
export class Profiles {
  /** Goes up with every change. */
  version = 0;
  private chosenId: unknown;
  private readonly listeners = new Set<() => void>();

  constructor(
    private readonly shared: BrowserStore,
    private readonly ofTab: BrowserStore,
  ) {
    this.chosenId = ofTab.read(CHOSEN).id ?? shared.read(CHOSEN).id;
    ofTab.write(CHOSEN, { id: this.active.id });
    this.chosenId = this.active.id;
  }

  /** Oldest first, and never empty. */
  list(): Profile[] {
    const keys = this.shared.keys();
    const later = keys.flatMap((key) => LATER_PROFILE.exec(key)?.[1] ?? []).sort();
    const hasFirst = later.length === 0 || keys.includes(`${prefixOf(FIRST)}about`);
    return [...(hasFirst ? [FIRST] : []), ...later].map((id) => {
      const { name } = this.shared.read(`${prefixOf(id)}about`);
      return { id, name: typeof name === 'string' ? name : undefined };
    });
  }

  get active(): Profile {
    const all = this.list();
    return all.find(({ id }) => id === this.chosenId) ?? all[0] ?? { id: FIRST, name: undefined };
  }

  get isKept(): boolean {
    return !this.shared.hasUnsaved;
  }

  read(entry: EntryName): Record<string, unknown> {
    return this.shared.read(prefixOf(this.active.id) + entry);
  }

  change(entry: EntryName, fields: object): void {
    this.shared.write(prefixOf(this.active.id) + entry, { ...this.read(entry), ...fields });
    this.announce();
  }

  clear(entry: EntryName): void {
    this.shared.remove(prefixOf(this.active.id) + entry);
    this.announce();
  }

  entriesOf(id: string): Entries {
    const prefix = prefixOf(id);
    const names = this.shared.keys().flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []));
    return Object.fromEntries(names.filter(isEntryName).map((name) => [name, this.shared.read(prefix + name)]));
  }

  /** Other open tabs stay with theirs, and new ones start with this. */
  switchTo(id: string): void {
    this.chosenId = id;
    for (const store of [this.ofTab, this.shared]) store.write(CHOSEN, { id });
    this.announce();
  }

  create(name: string, entries: Entries): void {
    const [oldest] = this.list();
    if (oldest?.id === FIRST) this.shared.write(`${prefixOf(FIRST)}about`, { name: oldest.name });
    const id = `${Date.now().toString(36)}_${crypto.getRandomValues(new Uint32Array(1))[0]}`;
    for (const [entry, fields] of Object.entries(entries)) this.shared.write(prefixOf(id) + entry, fields);
    this.rename(id, name);
    this.switchTo(id);
  }

  rename(id: string, name: string): void {
    this.shared.write(`${prefixOf(id)}about`, { name });
    this.announce();
  }

  delete(id: string): void {
    for (const entry of ['about', ...Object.keys(this.entriesOf(id))]) this.shared.remove(prefixOf(id) + entry);
    this.announce();
  }

  readonly subscribe = (listener: () => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  readonly announce = () => {
    this.version++;
    for (const listener of this.listeners) listener();
  };
}

let ofThisTab: Profiles | undefined;

export function browserProfiles(): Profiles {
  if (!ofThisTab) {
    ofThisTab = new Profiles(new BrowserStore(() => localStorage), new BrowserStore(() => sessionStorage));
    addEventListener('storage', ofThisTab.announce);
  }
  return ofThisTab;
}
