import { BrowserStore } from '@/ui/browser-store';

// For what belongs to a board whatever the profile, such as its probes.

const PREFIX = 'backplane.player.v1.';
const store = new BrowserStore(() => localStorage);

/** Anything may have been stored under `name`, so check each field. */
export const recall = (name: string) => store.read(PREFIX + name);

export const remember = (name: string, value: object) => store.write(PREFIX + name, value);
