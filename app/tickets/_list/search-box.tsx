'use client';

import { Search } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type KeyboardEvent, type ReactNode, useEffect, useId, useRef, useState } from 'react';
import { StatusMark } from '@/app/tickets/marks';
import { LONGEST_SEARCH, writeQualifier } from '@/tracker/search/syntax';
import { Input } from '@/ui/controls';
import { useSuggestions } from './use-suggestions';
import { useValueName } from './use-value-name';

const TYPING_PAUSE_MS = 80;

interface Option {
  key: string;
  content: ReactNode;
  choose(): void;
}

interface SearchBoxProps {
  text: string;
  onType(text: string): void;
  onSearch(text: string): void;
}

/** A combobox: the arrows go through the suggestions, Enter takes one or searches, and Escape closes them. */
export function SearchBox({ text, onType, onSearch }: SearchBoxProps) {
  const t = useTranslations('ticketList');
  const nameOf = useValueName();
  const router = useRouter();
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  /** Undefined while the suggestions are closed. */
  const [caret, setCaret] = useState<number>();
  const [activeKey, setActiveKey] = useState<string>();
  const answer = useSuggestions(caret === undefined ? undefined : text.slice(0, caret), TYPING_PAUSE_MS);

  function suggestAt(place: number | undefined) {
    setCaret(place);
    setActiveKey(undefined);
  }

  function complete(start: string, isWhole: boolean) {
    const completed =
      start +
      text
        .slice(caret)
        .replace(/^\S*\s*/, isWhole ? '' : ' ')
        .trimEnd();
    (isWhole ? onSearch : onType)(completed);
    suggestAt(isWhole ? undefined : start.length);
    // Once React has put the text in.
    queueMicrotask(() => input.current?.setSelectionRange(start.length, start.length));
  }

  const shown = caret === undefined ? undefined : answer;
  // Completions of an older text would undo what has been typed since.
  const completions = shown?.typed === text.slice(0, caret) ? shown.completions : [];
  const options: Option[] = [
    ...completions.map(({ qualifier, value, q }) => {
      const meaning = value === undefined ? t(`qualifiers.${qualifier}`) : nameOf(qualifier, value);
      return {
        key: q,
        choose: () => complete(q, value !== undefined),
        content: (
          <>
            <span className="min-w-28 truncate font-mono">{writeQualifier(qualifier, value ? [value] : [])}</span>
            {meaning !== value && <span className="truncate text-muted">{meaning}</span>}
          </>
        ),
      };
    }),
    ...(shown?.tickets ?? []).map(({ number, title, status }) => ({
      key: `#${number}`,
      choose: () => router.push(`/tickets/${number}`),
      content: (
        <>
          <span className="font-mono text-muted">#{number}</span>
          <span className="grow truncate">{title}</span>
          <StatusMark status={status} />
        </>
      ),
    })),
  ];
  const active = options.findIndex((option) => option.key === activeKey);
  const activeId = active < 0 ? undefined : `${id}-${active}`;
  useEffect(() => {
    if (activeId) document.getElementById(activeId)?.scrollIntoView({ block: 'nearest' });
  }, [activeId]);

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>) {
    const { key, currentTarget, nativeEvent } = event;
    if (nativeEvent.isComposing) return;
    if (key === 'ArrowDown' || key === 'ArrowUp') {
      const step = key === 'ArrowDown' ? 1 : -1;
      setCaret(caret ?? currentTarget.selectionStart ?? 0);
      setActiveKey((active < 0 && step < 0 ? options.at(-1) : options[active + step])?.key);
    } else if (key === 'Enter' && options[active]) options[active].choose();
    else if (key === 'Enter') {
      onSearch(text);
      suggestAt(undefined);
    } else if (key === 'Escape' && options.length > 0) suggestAt(undefined);
    else return;
    event.preventDefault();
  }

  return (
    <div className="relative min-w-0 grow">
      <Search className="pointer-events-none absolute top-2.5 left-2.5 size-4 text-muted" />
      <Input
        ref={input}
        type="search"
        name="q"
        role="combobox"
        aria-label={t('search')}
        aria-autocomplete="list"
        aria-expanded={options.length > 0}
        aria-controls={id}
        aria-activedescendant={activeId}
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        maxLength={LONGEST_SEARCH}
        placeholder={t('placeholder')}
        className="pl-8"
        value={text}
        onChange={({ target }) => {
          (target.value ? onType : onSearch)(target.value);
          suggestAt(target.selectionStart ?? 0);
        }}
        onClick={({ currentTarget }) => suggestAt(currentTarget.selectionStart ?? 0)}
        onBlur={() => suggestAt(undefined)}
        onKeyDown={onKeyDown}
      />
      <div
        id={id}
        role="listbox"
        tabIndex={-1}
        aria-label={t('suggestions')}
        hidden={options.length === 0}
        // Keeps the focus in the box.
        onMouseDown={(event) => event.preventDefault()}
        className="absolute inset-x-0 top-10 z-20 max-h-[min(24rem,60dvh)] max-w-2xl overflow-y-auto rounded-lg border bg-surface p-1 shadow-lg"
      >
        {options.map(({ key, content, choose }, place) => (
          // biome-ignore lint/a11y: the box has the focus and the keys
          <div
            key={key}
            id={`${id}-${place}`}
            role="option"
            aria-selected={place === active}
            onClick={choose}
            className="flex cursor-pointer items-center gap-3 rounded-md px-2.5 py-1.5 hover:bg-canvas aria-selected:bg-sunken"
          >
            {content}
          </div>
        ))}
      </div>
    </div>
  );
}
