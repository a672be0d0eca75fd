/** Something opened once a process, although the command and each part of the site bundle their own copy of this code. */
export interface ProcessWide<T> {
  get(): T;
  close(): Promise<void>;
}

interface Opened {
  value: unknown;
  close(): Promise<void>;
}

const KEY = Symbol.for('backplane.opened');
const holder: typeof globalThis & { [KEY]?: Map<string, Opened> } = globalThis;
holder[KEY] ??= new Map();
const opened = holder[KEY];

async function closeOne(name: string): Promise<void> {
  const entry = opened.get(name);
  opened.delete(name);
  await entry?.close();
}

export function processWide<T>(name: string, open: () => T, close?: (value: T) => Promise<void>): ProcessWide<T> {
  return {
    get() {
      if (!opened.has(name)) {
        const value = open();
        opened.set(name, { value, close: async () => close?.(value) });
      }
      return opened.get(name)?.value as T;
    },
    close: () => closeOne(name),
  };
}

/** Closes the databases and whatever else this process opened, without loading the code of those that it did not. */
export async function closeEverything(): Promise<void> {
  await Promise.all([...opened.keys()].map(closeOne));
}
