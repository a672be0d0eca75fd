'use client';

import { useRouter } from 'next/navigation';
import { type ReactNode, useState, useTransition } from 'react';
import { FilterMenu, MENUS } from './filter-menu';
import { type ListPlace, searchAddress } from './search-address';
import { SearchBox } from './search-box';

interface SearchBarProps {
  place: ListPlace;
  /** What the list below shows. */
  search: string;
  /** Beside the box. */
  children?: ReactNode;
}

/** The search box and the menus that write into it. It is a busy `peer` while the list loads. */
export function SearchBar({ place, search, children }: SearchBarProps) {
  const router = useRouter();
  const [isLoading, startLoading] = useTransition();
  const [text, setText] = useState(search);
  const [applied, setApplied] = useState(search);
  if (!isLoading && search !== applied) {
    // A link or the Back button changed the address.
    setApplied(search);
    setText(search);
  }

  function onSearch(next: string) {
    setText(next);
    setApplied(next.trim().replace(/\s+/g, ' '));
    startLoading(() => router.push(searchAddress(place, next), { scroll: false }));
  }

  return (
    <search aria-busy={isLoading} className="peer flex flex-col gap-1.5">
      <div className="flex gap-2">
        <form action={place.path} className="flex min-w-0 grow">
          <SearchBox text={text} onType={setText} onSearch={onSearch} />
        </form>
        {children}
      </div>
      <div className="flex overflow-x-auto *:-outline-offset-2">
        {MENUS.map((qualifier) => (
          <FilterMenu key={qualifier} qualifier={qualifier} text={text} onSearch={onSearch} />
        ))}
      </div>
    </search>
  );
}
