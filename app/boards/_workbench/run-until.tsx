import { FastForward, Square } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type Ref, useId, useImperativeHandle, useMemo, useRef, useState } from 'react';
import { namesOf } from '@/circuit/probes/names';
import { ConditionError, parseCondition } from '@/circuit/probes/parse-condition';
import { suggestCondition } from '@/circuit/probes/suggest-condition';
import { IconButton } from '@/ui/icon-button';
import { CompletingInput } from './completing-input';
import type { WorkbenchProps } from './tab-props';

/** The field in which a condition is typed, and what came of it. */
export function RunUntil({ session, board, state, handle }: WorkbenchProps & { handle: Ref<(typed: string) => void> }) {
  const { probes, probeNets, frame } = state;
  const t = useTranslations('workbench.until');
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  const [text, setText] = useState('');
  const [cause, setCause] = useState<string>();
  const names = useMemo(
    () => namesOf(probes?.filter((_, row) => probeNets?.[row]) ?? [], board.panel.signals),
    [probes, probeNets, board],
  );

  function run(typed: string) {
    setText(typed);
    setCause(undefined);
    try {
      session.send({ type: 'runUntil', condition: parseCondition(typed, names) });
    } catch (error) {
      if (!(error instanceof ConditionError)) throw error;
      setCause(error.message);
      field.current?.focus();
      field.current?.setSelectionRange(error.span.from, error.span.to);
    }
  }

  useImperativeHandle(handle, () => run);

  const isRunning = frame?.until === 'running';
  return (
    <form
      className="flex min-w-0 grow basis-full items-center justify-end gap-x-1.5 py-1 max-md:order-last max-md:flex-wrap max-md:px-1 md:basis-0"
      onSubmit={(event) => {
        event.preventDefault();
        run(text);
      }}
    >
      <p
        id={id}
        role="status"
        className={`line-clamp-2 px-1 text-xs max-md:order-last max-md:basis-full ${cause ? 'text-signal' : 'text-muted'}`}
      >
        {cause ?? (frame?.until && t(frame.until, { tick: frame.tick }))}
      </p>
      <CompletingInput
        ref={field}
        aria-label={t('label')}
        aria-invalid={cause !== undefined}
        aria-describedby={id}
        placeholder={t('placeholder')}
        value={text}
        complete={(typed) => suggestCondition(typed, names)}
        onText={(typed) => {
          setText(typed);
          setCause(undefined);
        }}
        className="shrink-0 max-md:flex-1 md:w-60 lg:w-80"
      />
      <IconButton
        icon={isRunning ? Square : FastForward}
        label={t(isRunning ? 'stop' : 'run')}
        onClick={() => (isRunning ? session.send({ type: 'pause' }) : run(text))}
      />
    </form>
  );
}
