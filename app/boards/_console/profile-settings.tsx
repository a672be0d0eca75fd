import { Copy, Download, Pencil, Plus, Trash2, Upload } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type SubmitEvent, useRef, useState } from 'react';
import { Button } from '@/ui/button';
import { Input, Labelled, Select } from '@/ui/controls';
import { IconButton } from '@/ui/icon-button';
import { useProfiles } from './use-profiles';

const TASKS = [
  ['create', Plus],
  ['copy', Copy],
  ['rename', Pencil],
  ['delete', Trash2],
] as const;
type Task = (typeof TASKS)[number][0];

export function ProfileSettings() {
  const t = useTranslations('player.profiles');
  const profiles = useProfiles();
  const { all, active } = profiles;
  const select = useRef<HTMLSelectElement>(null);
  const [begun, setBegun] = useState<{ task: Task; id: string }>();
  const [problem, setProblem] = useState<string>();
  // Another tab may delete the profile meanwhile, and the form must not then act on the next one.
  const task = begun?.id === active.id ? begun.task : undefined;

  function begin(next: Task | undefined) {
    setBegun(next && { task: next, id: active.id });
    setProblem(undefined);
    if (!next) select.current?.focus();
  }

  function finish(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    if (task === 'delete') profiles.delete(active.id);
    else if (task) {
      const name = String(new FormData(event.currentTarget).get('name')).trim();
      const found = profiles.problemWith(name, task === 'rename' ? active.id : undefined);
      if (found) return setProblem(found);
      profiles[task](name);
    }
    begin(undefined);
  }

  return (
    <div className="space-y-1.5 border-b pb-2">
      <Labelled label={t('heading')}>
        <Select ref={select} value={active.id} onChange={(event) => profiles.switchTo(event.currentTarget.value)}>
          {all.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </Select>
      </Labelled>
      <div className="flex justify-between">
        {TASKS.map(([name, icon]) => (
          <IconButton
            key={name}
            variant="quiet"
            icon={icon}
            label={t(name)}
            aria-pressed={task === name}
            disabled={name === 'delete' && all.length === 1}
            onClick={() => begin(name)}
          />
        ))}
        <IconButton variant="quiet" icon={Download} label={t('export')} onClick={profiles.exportFile} />
        <IconButton variant="quiet" icon={Upload} label={t('import')} onClick={() => profiles.importFile(setProblem)} />
      </div>
      {task && (
        <form key={task} onSubmit={finish} className="space-y-2">
          {task === 'delete' ? (
            <p className="wrap-anywhere">{t('confirmDelete', { name: active.name })}</p>
          ) : (
            <Labelled label={t('name')}>
              <Input name="name" autoFocus autoComplete="off" defaultValue={task === 'rename' ? active.name : ''} />
            </Labelled>
          )}
          <div className="flex gap-2">
            <Button type="submit" variant="primary">
              {t(`confirm.${task}`)}
            </Button>
            <Button onClick={() => begin(undefined)}>{t('cancel')}</Button>
          </div>
        </form>
      )}
      {problem && (
        <p role="alert" className="text-signal wrap-anywhere">
          {problem}
        </p>
      )}
      {!profiles.isKept && <p className="text-xs text-amber">{t('notKept')}</p>}
    </div>
  );
}
