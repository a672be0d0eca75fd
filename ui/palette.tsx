import { Command as Menu } from 'cmdk';
import { ArrowLeft, ChevronRight } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { flushSync } from 'react-dom';
import { Button } from './button';
import { Dialog } from './dialog';
import type { Argument, Command } from './palette-commands';
import { useLookup } from './use-lookup';

const TYPING_PAUSE_MS = 80;
const MOST_SHOWN = 100;

interface Question {
  label: string;
  argument: Argument;
}

type Asked = Question & { typed: string };

/** The questions that typed words lead to, as `profile new Stage` leads to two. A command's whole label counts as its word. */
function questionsIn(argument: Argument, typed: string): Asked[] {
  for (const { index } of typed.matchAll(/(?<=\S) /g)) {
    const start = typed.slice(0, index).trimStart().toLowerCase();
    const named = argument
      .suggest(start)
      .find(({ word, label }) => word !== undefined && (word === start || label.toLowerCase() === start));
    if (!named?.argument) continue;
    const rest = typed.slice(index + 1);
    const later = questionsIn(named.argument, rest);
    return [{ label: named.label, argument: named.argument, typed: later.length > 0 ? '' : rest }, ...later];
  }
  return [];
}

interface AnswersProps {
  question: Question;
  typedAtFirst: string;
  onChoose(command: Command): void;
  onAsk(questions: Asked[]): void;
  onBack?(): void;
}

function Answers({ question: { label, argument }, typedAtFirst, onChoose, onAsk, onBack }: AnswersProps) {
  const t = useTranslations('palette');
  const [typed, setTyped] = useState(typedAtFirst);
  const [pointedId, setPointedId] = useState<string>();
  const found = useLookup(
    argument.search && typed,
    async (asked, signal) => ({ asked, commands: await argument.search?.(asked, signal).catch(() => undefined) }),
    TYPING_PAUSE_MS,
  );
  const isSearching = argument.search && found?.asked !== typed;
  const suggested = argument.suggest(typed).slice(0, MOST_SHOWN);
  const searched = (found?.commands ?? []).filter(({ id }) => !suggested.some((command) => command.id === id));
  // Answers to an older text stay in sight, but a quick Enter must not take one.
  const ready = isSearching ? suggested : [...suggested, ...searched];
  // The menu trims the ids that it reports.
  const selected = ready.find(({ id }) => id.trim() === pointedId) ?? ready[0];
  const shown = [...suggested, ...searched];

  function onType(text: string) {
    const questions = questionsIn(argument, text);
    if (questions.length > 0) return onAsk(questions);
    setTyped(text);
    setPointedId(undefined);
  }

  const choose = (command: Command) => (command.completion ? onType(command.completion) : onChoose(command));

  return (
    <Menu
      label={label}
      loop
      shouldFilter={false}
      vimBindings={false}
      value={selected?.id ?? ''}
      onValueChange={setPointedId}
      className="flex min-h-0 flex-col outline-none"
    >
      <div className="flex items-center border-b px-1.5">
        {onBack && (
          <Button
            variant="quiet"
            square
            aria-label={t('back')}
            onClick={onBack}
            onKeyDown={(event) => event.stopPropagation()}
          >
            <ArrowLeft />
          </Button>
        )}
        <Menu.Input
          autoFocus
          value={typed}
          onValueChange={onType}
          onKeyDown={(event) => {
            if (event.key === 'Backspace' && !typed && !event.repeat) onBack?.();
            if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
            event.preventDefault();
            if (selected) choose(selected);
          }}
          placeholder={argument.placeholder}
          autoCapitalize="off"
          className="h-12 min-w-0 grow px-2.5 text-base outline-none placeholder:text-muted"
        />
      </div>
      <Menu.List
        label={t('answers')}
        hidden={shown.length === 0}
        // The caret stays in the field.
        onMouseDown={(event) => event.preventDefault()}
        className="max-h-96 scroll-py-8 overflow-y-auto p-1.5"
      >
        {[...new Set(shown.map(({ group }) => group))].map((group) => (
          <Menu.Group
            key={group ?? ''}
            heading={group && <div className="px-2.5 pt-2 pb-1 text-xs font-medium text-muted">{group}</div>}
          >
            {shown
              .filter((command) => command.group === group)
              .map((command) => (
                <Menu.Item
                  key={command.id}
                  value={command.id}
                  disabled={!ready.includes(command)}
                  onSelect={() => choose(command)}
                  className="flex min-h-9 cursor-pointer items-center gap-3 rounded-md px-2.5 aria-selected:bg-sunken aria-selected:shadow-[inset_2px_0_var(--color-signal)]"
                >
                  <bdi className="truncate">{command.label}</bdi>
                  {command.word && command.word !== command.label.toLowerCase() && (
                    <code aria-hidden className="font-mono text-xs text-muted max-sm:hidden">
                      {command.word}
                    </code>
                  )}
                  <span className="-ml-3 grow" />
                  {command.detail && <span className="shrink-0 text-xs text-muted">{command.detail}</span>}
                  {command.argument && <ChevronRight className="size-4 shrink-0 text-muted" />}
                </Menu.Item>
              ))}
          </Menu.Group>
        ))}
      </Menu.List>
      <p role="status" className="px-4 py-3 text-muted empty:p-0">
        {found && !found.commands
          ? t('failed')
          : shown.length === 0 && (isSearching ? t('searching') : (argument.expected ?? t('nothing')))}
      </p>
    </Menu>
  );
}

/** Asks for a command and then for its arguments. Needs the messages of `palette`. */
export function Palette({ typed = '', onClose, ...first }: Question & { typed?: string; onClose(): void }) {
  const [further, setFurther] = useState(() => questionsIn(first.argument, typed));
  const [typedAtFirst] = useState(further.length > 0 ? '' : typed);
  const question = further.at(-1) ?? { ...first, typed: typedAtFirst };
  const onAsk = (questions: Asked[]) => setFurther([...further, ...questions]);

  function onChoose({ label, argument, run }: Command) {
    if (argument && !run) return onAsk([{ label, argument, typed: '' }]);
    // The dialog gives the focus back first, so that the command may move it.
    flushSync(onClose);
    run?.();
  }

  return (
    <Dialog title={question.label} onClose={onClose}>
      <Answers
        key={further.length}
        question={question}
        typedAtFirst={question.typed}
        onChoose={onChoose}
        onAsk={onAsk}
        onBack={further.length > 0 ? () => setFurther(further.slice(0, -1)) : undefined}
      />
    </Dialog>
  );
}
