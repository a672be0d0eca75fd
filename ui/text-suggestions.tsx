import { useTranslations } from 'next-intl';
import { type KeyboardEvent, type RefObject, useId, useState } from 'react';
import { useLookup } from './use-lookup';

export interface Suggestion {
  /** What replaces the word being typed. */
  text: string;
  detail?: string;
}

/** Is given the word at the caret, which starts with `@` or `#`. */
export type Suggest = (word: string, signal: AbortSignal) => Promise<Suggestion[]>;

const WORD_AT_CARET = /(?<=^|[\s(])(?:@[^\s@]{0,40}|#[^\s#]{0,40})$/;
const PAUSE_MS = 100;

function wordAtCaret({ value, selectionStart, selectionEnd }: HTMLTextAreaElement): string | undefined {
  if (selectionStart !== selectionEnd) return undefined;
  return WORD_AT_CARET.exec(value.slice(Math.max(0, selectionStart - 50), selectionStart))?.[0];
}

/** Completes `@` and `#` words in a textarea. Spread `control` on it, and place `list` after it. */
export function useSuggestions(textarea: RefObject<HTMLTextAreaElement | null>, suggest?: Suggest) {
  const t = useTranslations('ui');
  const id = useId();
  const [word, setWord] = useState<string>();
  const [dismissed, setDismissed] = useState<string>();
  const [active, setActive] = useState(0);
  const question = suggest && word !== dismissed ? word : undefined;
  const answer = useLookup(
    question,
    async (asked, signal) => ({ asked, items: await suggest?.(asked, signal) }),
    PAUSE_MS,
  );
  const items = answer?.items ?? [];

  function choose({ text }: Suggestion) {
    const field = textarea.current;
    if (!field || !word) return;
    field.setRangeText(`${text} `, field.selectionStart - word.length, field.selectionStart, 'end');
    field.dispatchEvent(new Event('input', { bubbles: true }));
    setWord(undefined);
  }

  function takesKey(event: KeyboardEvent): boolean {
    const chosen = items[active];
    if (!chosen || event.nativeEvent.isComposing || event.ctrlKey || event.metaKey || event.shiftKey) return false;
    const step = { ArrowDown: 1, ArrowUp: items.length - 1 }[event.key];
    // A fast typist's Enter must not take a suggestion for what they typed before.
    const isCurrent = answer?.asked === word;
    if (step !== undefined) setActive((active + step) % items.length);
    else if (event.key === 'Escape') setDismissed(word);
    else if (isCurrent && (event.key === 'Enter' || event.key === 'Tab')) choose(chosen);
    else return false;
    event.preventDefault();
    return true;
  }

  const isOpen = items.length > 0;
  const control = suggest && {
    'aria-autocomplete': 'list' as const,
    'aria-controls': isOpen ? id : undefined,
    'aria-activedescendant': isOpen ? `${id}-${active}` : undefined,
    onBlur: () => setWord(undefined),
    onSelect({ currentTarget }: { currentTarget: HTMLTextAreaElement }) {
      const typed = wordAtCaret(currentTarget);
      if (typed === word) return;
      setWord(typed);
      setDismissed(undefined);
      setActive(0);
    },
  };

  const list = isOpen && (
    <div
      id={id}
      role="listbox"
      aria-label={t('suggestions')}
      className="mt-1 overflow-hidden rounded-md border border-edge bg-surface py-1 shadow-sm"
    >
      {items.map((item, index) => (
        <button
          key={item.text}
          id={`${id}-${index}`}
          type="button"
          role="option"
          tabIndex={-1}
          aria-selected={index === active}
          // The caret stays in the text.
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => choose(item)}
          className="flex w-full gap-2 px-2.5 py-1.5 text-left hover:bg-canvas aria-selected:bg-sunken"
        >
          <span className="shrink-0 font-mono">{item.text}</span>
          <span className="truncate text-muted">{item.detail}</span>
        </button>
      ))}
    </div>
  );
  return { control, takesKey, list };
}
