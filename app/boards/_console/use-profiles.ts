import { useTranslations } from 'next-intl';
import { useMemo, useSyncExternalStore } from 'react';
import { saveAs } from '@/ui/save-as';
import { type FileProblem, readProfileFile, writeProfileFile } from './profile-file';
import { browserProfiles, MOST_NAME_LENGTH, type Profiles } from './profiles';

/** What `read` finds in the profiles, read again only after a change. It must be the same function each time. */
export function useProfileValue<Value>(read: (profiles: Profiles) => Value): Value {
  const profiles = browserProfiles();
  const version = useSyncExternalStore(profiles.subscribe, () => profiles.version);
  return useMemo(() => ({ version, value: read(profiles) }), [profiles, version, read]).value;
}

const survey = (profiles: Profiles) => ({ all: profiles.list(), active: profiles.active, isKept: profiles.isKept });

/** The profiles by their shown names, and what the settings menu and the console can do with them. */
export function useProfiles() {
  const t = useTranslations('player.profiles');
  const profiles = browserProfiles();
  const found = useProfileValue(survey);
  const all = found.all.map(({ id, name = t('first') }) => ({ id, name }));
  const active = { id: found.active.id, name: found.active.name ?? t('first') };
  const isTaken = (name: string, except?: string) =>
    all.some((other) => other.id !== except && other.name.toLowerCase() === name.toLowerCase());

  return {
    all,
    active,
    isKept: found.isKept,
    /** Why a name cannot be given to a new profile, or to the one with the id `renamed`. */
    problemWith(name: string, renamed?: string): string | undefined {
      if (!name) return t('problems.noName');
      if (name.length > MOST_NAME_LENGTH) return t('problems.longName', { most: MOST_NAME_LENGTH });
      return isTaken(name, renamed) ? t('problems.taken', { name }) : undefined;
    },
    switchTo: (id: string) => profiles.switchTo(id),
    create: (name: string) => profiles.create(name, {}),
    copy: (name: string) => profiles.create(name, profiles.entriesOf(active.id)),
    rename: (name: string) => profiles.rename(active.id, name),
    delete: (id: string) => profiles.delete(id),
    exportFile(): void {
      const text = writeProfileFile(active.name, profiles.entriesOf(active.id));
      saveAs(new Blob([text], { type: 'application/json' }), `${active.name}.backplane-profile.json`);
    },
    /** Asks for a file, and adds it as a profile of its own. */
    importFile(onDone: (problem: string | undefined) => void): void {
      const refuse = (problem: FileProblem) => onDone(t(`problems.${problem}`));
      const chooser = Object.assign(document.createElement('input'), { type: 'file', accept: '.json' });
      chooser.onchange = async () => {
        const read = await readProfileFile(chooser.files?.[0] ?? new Blob());
        if (typeof read === 'string') return refuse(read);
        let name = read.name;
        for (let number = 2; isTaken(name); number++) name = t('numbered', { name: read.name, number });
        profiles.create(name, read.entries);
        onDone(undefined);
      };
      chooser.click();
    },
  };
}
