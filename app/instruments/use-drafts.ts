import { useEffect } from 'react';
import type { Edits, Library } from './library';
import { useKept } from './use-kept';

const NO_EDITS: Edits = {};
const keptEdits: { value: Record<string, Edits> } = { value: {} };

export interface Drafts {
  of(library: Library): Edits;
  change(library: Library, update: (edits: Edits) => Edits): void;
}

/** Edits are kept while other instruments are played, and the browser asks before they are lost. */
export function useDrafts(): Drafts {
  const [byLibrary, setByLibrary] = useKept(keptEdits);
  const hasEdits = Object.values(byLibrary).some((edits) => Object.keys(edits).length > 0);
  useEffect(() => {
    if (!hasEdits) return;
    const ask = (event: Event) => event.preventDefault();
    addEventListener('beforeunload', ask);
    return () => removeEventListener('beforeunload', ask);
  }, [hasEdits]);
  return {
    of: ({ key }) => byLibrary[key] ?? NO_EDITS,
    change: ({ key }, update) => setByLibrary((all) => ({ ...all, [key]: update(all[key] ?? NO_EDITS) })),
  };
}
