import { CloudUpload, Download, FileUp, Plus, Trash2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useRef } from 'react';
import { decodeCsv, MOST_CSV_MEGABYTES } from '@/circuit/data-sets/sheet';
import type { SignalLookup } from '@/circuit/signals/find-signal';
import { Button } from '@/ui/button';
import { Input, Select } from '@/ui/controls';
import { IconButton } from '@/ui/icon-button';
import { saveAs } from '@/ui/save-as';
import { csvOfGrid, type DataSets, gridOfCsv } from './use-data-sets';

const [STORED, OWN] = ['board:', 'browser:'];

interface SetBarProps {
  sets: DataSets;
  lookup: SignalLookup;
  mayDelete: boolean;
  onNew(): void;
}

/** Chooses, makes, names, stores and deletes data sets. */
export function SetBar({ sets, lookup, mayDelete, onNew }: SetBarProps) {
  const t = useTranslations('dataSets');
  const chooser = useRef<HTMLInputElement>(null);
  const { open, own, stored: { items = [], mayWrite = false } = {} } = sets;
  const choose = (value: string) =>
    value.startsWith(OWN) ? sets.openOwn(value.slice(OWN.length)) : sets.openStored(value.slice(STORED.length));
  const importFile = (file: File) =>
    sets.attempt(async () => {
      if (file.size > MOST_CSV_MEGABYTES * 2 ** 20) throw new Error(t('tooLarge', { megabytes: MOST_CSV_MEGABYTES }));
      const grid = gridOfCsv(decodeCsv(new Uint8Array(await file.arrayBuffer())), lookup);
      sets.keep({ name: file.name.replace(/\.\w+$/, ''), grid });
    });
  const groups = [
    { label: t('ofBoard'), options: items.map(({ name }) => ({ name, value: STORED + name })) },
    { label: t('ofBrowser'), options: own.map(({ name, id }) => ({ name, value: OWN + id })) },
  ].filter(({ options }) => options.length > 0);

  return (
    <>
      <div className="flex min-w-0 items-center gap-1.5 empty:hidden max-sm:order-last max-sm:basis-full">
        {groups.length > 0 && (
          <Select
            aria-label={t('dataSet')}
            className="w-40 min-w-0 max-sm:grow"
            value={open ? (open.id ? OWN + open.id : STORED + open.name) : ''}
            onChange={({ target }) => choose(target.value)}
          >
            {!open && <option value="">{t('choose')}</option>}
            {groups.map(({ label, options }) => (
              <optgroup key={label} label={label}>
                {options.map(({ name, value }) => (
                  <option key={value} value={value}>
                    {name}
                  </option>
                ))}
              </optgroup>
            ))}
          </Select>
        )}
        {open?.id && (
          <span className="w-36 min-w-0">
            <Input
              aria-label={t('name')}
              value={open.name}
              maxLength={80}
              onChange={({ target }) => sets.keep({ ...open, name: target.value })}
            />
          </span>
        )}
        {open?.id && mayWrite && (
          <Button disabled={!open.name.trim()} onClick={() => sets.publish(open)}>
            <CloudUpload />
            <span className="max-sm:sr-only">
              {t(items.some(({ name }) => name === open.name.trim()) ? 'replace' : 'publish')}
            </span>
          </Button>
        )}
        {open && (
          <IconButton
            variant="quiet"
            icon={Download}
            label={t('export')}
            onClick={() => saveAs(new Blob(['\ufeff', csvOfGrid(open.grid)]), `${open.name}.csv`)}
          />
        )}
        {open && (open.id || mayDelete) && (
          <IconButton
            variant="quiet"
            icon={Trash2}
            label={t('delete')}
            onClick={() => confirm(t('confirmDelete', { name: open.name })) && sets.remove(open)}
          />
        )}
      </div>
      <div className="ml-auto flex">
        <IconButton variant="quiet" icon={Plus} label={t('new')} onClick={onNew} />
        <IconButton variant="quiet" icon={FileUp} label={t('import')} onClick={() => chooser.current?.click()} />
      </div>
      <input
        ref={chooser}
        type="file"
        hidden
        accept=".csv,.tsv,.txt"
        onChange={({ target }) => {
          for (const file of target.files ?? []) importFile(file);
          target.value = '';
        }}
      />
    </>
  );
}
