import { type ComponentProps, type KeyboardEvent, useId, useState } from 'react';
import { Input } from '@/ui/controls';

export interface Completion {
  word: string;
  /** The field's text once it is chosen. */
  text: string;
}

interface Props extends ComponentProps<'input'> {
  value: string;
  complete(typed: string): Completion[];
  onText(text: string): void;
  onChoose?(text: string): void;
  /** The list closes after a choice, as no other is to follow. */
  choosesOne?: boolean;
}

/** A field that lists what can be typed next. Enter takes a completion only after the arrows have moved to it. */
export function CompletingInput({ complete, onText, onChoose = onText, choosesOne, className, ...props }: Props) {
  const id = useId();
  const [isOpen, setOpen] = useState(false);
  const [active, setActive] = useState(-1);
  const completions = isOpen ? complete(props.value) : [];
  const isListing = completions.length > 0;

  function show(open: boolean) {
    setOpen(open);
    setActive(-1);
  }

  function choose({ text }: Completion) {
    onChoose(text);
    show(!choosesOne);
  }

  function obeyKey(event: KeyboardEvent) {
    const chosen = completions[active];
    if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      event.preventDefault();
      setOpen(true);
      const next = event.key === 'ArrowDown' ? active + 1 : Math.max(active, 0) + completions.length - 1;
      setActive(isListing ? next % completions.length : 0);
    } else if (event.key === 'Enter' && chosen) {
      event.preventDefault();
      choose(chosen);
    } else if (event.key === 'Enter' || event.key === 'Escape') show(false);
  }

  return (
    <div className={`relative min-w-0 ${className}`}>
      <Input
        role="combobox"
        aria-autocomplete="list"
        aria-expanded={isListing}
        aria-controls={isListing ? id : undefined}
        aria-activedescendant={completions[active] && id + active}
        autoCapitalize="off"
        autoComplete="off"
        spellCheck={false}
        className="font-mono placeholder:font-sans"
        onClick={() => show(true)}
        onBlur={() => show(false)}
        onKeyDown={obeyKey}
        onChange={({ target }) => {
          onText(target.value);
          show(true);
        }}
        {...props}
      />
      {isListing && (
        <div
          id={id}
          role="listbox"
          aria-label={props['aria-label']}
          className="absolute top-full z-20 mt-1 w-full min-w-44 rounded-md border border-edge bg-surface py-1 shadow-lg"
        >
          {completions.map((completion, index) => (
            <button
              key={completion.word}
              id={id + index}
              type="button"
              role="option"
              tabIndex={-1}
              aria-selected={index === active}
              // The caret stays in the field.
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => choose(completion)}
              className="block h-6 w-full truncate px-2.5 text-left font-mono hover:bg-canvas aria-selected:bg-sunken"
            >
              {completion.word}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
