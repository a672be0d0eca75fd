import { type Command, matching } from '@/ui/palette-commands';
import type { ConsoleContext } from './console-context';
import type { useProfiles } from './use-profiles';

export function profileCommands(
  { t, words, tell }: ConsoleContext,
  profiles: ReturnType<typeof useProfiles>,
): Command[] {
  const { all, active } = profiles;
  const eachProfile = (labelOf: (name: string) => string, run: (id: string) => void) =>
    all.map(({ id, name }) => ({
      id: `profile ${id}`,
      label: labelOf(name),
      detail: id === active.id && t('now'),
      run: () => run(id),
    }));
  const choosing = (options: Command[]) => ({
    placeholder: t('whichProfile'),
    suggest: (typed: string) => matching(options, typed),
  });
  const naming = (task: 'create' | 'copy' | 'rename', word: string): Command => ({
    id: task,
    word,
    label: words(`profiles.${task}`),
    argument: {
      placeholder: words('profiles.name'),
      expected: t('nameExpected'),
      suggest(typed) {
        const name = typed.trim();
        if (profiles.problemWith(name, task === 'rename' ? active.id : undefined)) return [];
        return [
          { id: task, label: t(`naming.${task}`, { name, active: active.name }), run: () => profiles[task](name) },
        ];
      },
    },
  });
  const switches = eachProfile((name) => name, profiles.switchTo);
  const deletions = eachProfile((name) => t('deleteProfile', { name }), profiles.delete);
  const tasks: Command[] = [
    { id: 'switch', word: 'switch', label: t('switchProfile'), argument: choosing(switches) },
    naming('create', 'new'),
    naming('copy', 'copy'),
    naming('rename', 'rename'),
    ...(all.length > 1
      ? [{ id: 'delete', word: 'delete', label: words('profiles.delete'), argument: choosing(deletions) }]
      : []),
    { id: 'export', word: 'export', label: words('profiles.export'), run: profiles.exportFile },
    {
      id: 'import',
      word: 'import',
      label: words('profiles.import'),
      run: () => profiles.importFile((text) => text && tell({ title: words('profiles.import'), text })),
    },
  ];
  return [
    {
      id: 'profile',
      word: 'profile',
      label: words('profiles.heading'),
      detail: active.name,
      argument: choosing([...switches, ...tasks]),
    },
  ];
}
