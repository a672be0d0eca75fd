import { clsx } from 'clsx';
import { useSearchParams } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { useEffect, useMemo, useRef, useState } from 'react';
import type { Assignment } from '@/audio/assignments';
import { DRUMS, PROGRAMS, WAVES } from '@/audio/bank';
import { Input, Labelled, Select } from '@/ui/controls';
import { deviceAddress, gameAddress, show, uploadAddress } from './addresses';
import { listedAddress } from './choice';
import { InstrumentLink } from './instrument-link';

const BANK_CHOICES = [...DRUMS.slice(0, 1), ...WAVES, ...PROGRAMS];
const FAMILIES = [...new Set(BANK_CHOICES.map(({ family }) => family))];
const DRUM_WORDS = DRUMS.map(({ name, id }) => `${name} ${id}`).join(' ');

interface Entry {
  address: string;
  name: string;
  /** More to find it by. */
  words?: string;
}

interface ChooserProps {
  chosen: string;
  uploads: { id: string; title: string }[];
  assignments: Assignment[];
  deviceTitle?: string;
}

function useGroups({ uploads, assignments, deviceTitle }: ChooserProps): { title: string; entries: Entry[] }[] {
  const t = useTranslations('instruments');
  return useMemo(() => {
    const bank = FAMILIES.map((family) => ({
      title: t(`families.${family}`),
      entries: BANK_CHOICES.filter((each) => each.family === family).map((each) => ({
        address: listedAddress(each, assignments),
        ...(family === 'drums' ? { name: t('drumKit'), words: DRUM_WORDS } : { name: each.name, words: each.id }),
      })),
    }));
    return [
      { title: t('groups.device'), entries: deviceTitle ? [{ address: deviceAddress(), name: deviceTitle }] : [] },
      {
        title: t('groups.assigned'),
        entries: assignments.map(({ gameId }) => ({ address: gameAddress(gameId), name: gameId })),
      },
      {
        title: t('groups.uploads'),
        entries: uploads.map(({ id, title }) => ({ address: uploadAddress(id), name: title })),
      },
      ...bank,
    ].filter(({ entries }) => entries.length > 0);
  }, [t, uploads, assignments, deviceTitle]);
}

/** A list to search on wide screens, and a menu on narrow ones. */
export function Chooser(props: ChooserProps) {
  const t = useTranslations('instruments');
  const { chosen } = props;
  const [search, setSearch] = useState(useSearchParams().get('q') ?? '');
  const list = useRef<HTMLDivElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the current entry follows `chosen`
  useEffect(() => {
    const current = list.current?.querySelector<HTMLElement>('[aria-current]');
    if (!list.current || !current) return;
    const { scrollTop, clientHeight } = list.current;
    const isInSight = current.offsetTop >= scrollTop && current.offsetTop < scrollTop + clientHeight;
    if (!isInSight) list.current.scrollTo({ top: current.offsetTop - clientHeight / 2 });
  }, [chosen]);

  const groups = useGroups(props);
  const isListed = groups.some(({ entries }) => entries.some(({ address }) => address === chosen));
  const isFound = (...texts: string[]) => texts.join(' ').toLowerCase().includes(search.trim().toLowerCase());
  const found = groups
    .map(({ title, entries }) => ({
      title,
      entries: entries.filter(({ name, words = '' }) => isFound(title, name, words)),
    }))
    .filter(({ entries }) => entries.length > 0);

  return (
    <>
      <Labelled label={t('instrument')} className="lg:hidden">
        <Select value={chosen} onChange={(event) => show(event.target.value)}>
          {!isListed && <option value={chosen}>{t('choose')}</option>}
          {groups.map(({ title, entries }) => (
            <optgroup key={title} label={title}>
              {entries.map(({ address, name }) => (
                <option key={address} value={address}>
                  {name}
                </option>
              ))}
            </optgroup>
          ))}
        </Select>
      </Labelled>
      <nav aria-label={t('title')} className="sticky top-4 overflow-hidden rounded-lg border bg-surface max-lg:hidden">
        <div className="border-b p-2">
          <Input
            type="search"
            aria-label={t('search')}
            placeholder={t('search')}
            value={search}
            onChange={(event) => setSearch(event.target.value)}
            onKeyDown={({ key, currentTarget }) => {
              const first = found[0]?.entries[0];
              if (key !== 'Enter' || !first) return;
              show(first.address);
              // The letter keys are to play it now.
              currentTarget.blur();
            }}
          />
        </div>
        <div ref={list} className="relative h-[min(42rem,100dvh-6rem)] overflow-y-auto pb-2">
          {found.length === 0 && <p className="p-4 text-muted">{t('noMatch')}</p>}
          {found.map(({ title, entries }) => (
            <div key={title}>
              <h2 className="px-4 pt-3 pb-1 text-xs font-medium text-muted">{title}</h2>
              {entries.map(({ address, name }) => (
                <InstrumentLink
                  key={address}
                  href={address}
                  aria-current={address === chosen || undefined}
                  className={clsx(
                    'block truncate border-l-2 py-1 pr-2 pl-3.5 -outline-offset-2 hover:bg-sunken',
                    address === chosen ? 'border-signal bg-sunken font-medium' : 'border-transparent',
                  )}
                >
                  {name}
                </InstrumentLink>
              ))}
            </div>
          ))}
        </div>
      </nav>
    </>
  );
}
