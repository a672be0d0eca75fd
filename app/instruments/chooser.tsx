import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import { type MouseEvent, useEffect, useRef, useState } from 'react';
import { type BankInstrument, DRUMS, PROGRAMS, WAVES } from '@/audio/bank';
import { Input, Labelled, Select } from '@/ui/controls';

/** The kit stands in the list as its first drum. */
const CHOICES = [...PROGRAMS, ...DRUMS.slice(0, 1), ...WAVES];
const FAMILIES = [...new Set(['drums', 'waves', ...PROGRAMS.map(({ family }) => family)] as const)];

const addressOf = (id: string) => `?${new URLSearchParams({ id })}`;
// Next follows the history, so the instrument changes with no request to the server.
const choose = (id: string) => history.pushState(null, '', addressOf(id));

function follow(event: MouseEvent, id: string) {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  choose(id);
}

/** A list to search on wide screens, and a menu on narrow ones. */
export function Chooser({ chosen }: { chosen: BankInstrument }) {
  const t = useTranslations('instruments');
  const [search, setSearch] = useState('');
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const current = list.current?.querySelector<HTMLElement>('[aria-current]');
    if (current) list.current?.scrollTo({ top: current.offsetTop - list.current.clientHeight / 2 });
  }, []);

  const nameOf = ({ family, name }: BankInstrument) => (family === 'drums' ? t('drumKit') : name);
  const groups = FAMILIES.map((family) => ({
    title: t(`families.${family}`),
    choices: CHOICES.filter((each) => each.family === family),
  }));
  const isFound = (...texts: string[]) => texts.join(' ').toLowerCase().includes(search.trim().toLowerCase());
  const drumNames = DRUMS.map(({ name, id }) => `${name} ${id}`).join(' ');
  const found = groups
    .map(({ title, choices }) => ({
      title,
      choices: choices.filter((each) => isFound(title, nameOf(each), each.family === 'drums' ? drumNames : each.id)),
    }))
    .filter(({ choices }) => choices.length > 0);

  return (
    <>
      <Labelled label={t('instrument')} className="lg:hidden">
        <Select
          value={CHOICES.find(({ file }) => file === chosen.file)?.id}
          onChange={(event) => choose(event.target.value)}
        >
          {groups.map(({ title, choices }) => (
            <optgroup key={title} label={title}>
              {choices.map((each) => (
                <option key={each.id} value={each.id}>
                  {nameOf(each)}
                </option>
              ))}
            </optgroup>
          ))}
        </Select>
      </Labelled>
      <nav aria-label={t('title')} className="overflow-hidden rounded-lg border bg-surface max-lg:hidden">
        <div className="border-b p-2">
          <Input
            type="search"
            aria-label={t('search')}
            placeholder={t('search')}
            value={search}
            onChange={(event) => setSearch(event.target.value)}
            onKeyDown={({ key, currentTarget }) => {
              const first = found[0]?.choices[0];
              if (key !== 'Enter' || !first) return;
              choose(first.id);
              // The letter keys are to play it now.
              currentTarget.blur();
            }}
          />
        </div>
        <div ref={list} className="relative h-[29.5rem] overflow-y-auto pb-2">
          {found.length === 0 && <p className="p-4 text-muted">{t('noMatch')}</p>}
          {found.map(({ title, choices }) => (
            <div key={title}>
              <h2 className="px-4 pt-3 pb-1 text-xs font-medium text-muted">{title}</h2>
              {choices.map((each) => (
                <a
                  key={each.id}
                  href={addressOf(each.id)}
                  onClick={(event) => follow(event, each.id)}
                  aria-current={each.file === chosen.file || undefined}
                  className={clsx(
                    'block border-l-2 py-1 pr-2 pl-3.5 -outline-offset-2 hover:bg-sunken',
                    each.file === chosen.file ? 'border-signal bg-sunken font-medium' : 'border-transparent',
                  )}
                >
                  {nameOf(each)}
                </a>
              ))}
            </div>
          ))}
        </div>
      </nav>
    </>
  );
}
