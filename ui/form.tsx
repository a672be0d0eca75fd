'use client';

import { clsx } from 'clsx';
import { unstable_rethrow } from 'next/navigation';
import { useTranslations } from 'next-intl';
import {
  type ComponentProps,
  createContext,
  type ReactNode,
  type SyntheticEvent,
  use,
  useActionState,
  useId,
  useState,
  useTransition,
} from 'react';
import { Button, type ButtonLook } from './button';
import { Input } from './controls';
import { CodeBlock } from './copy';
import { Notice } from './notice';

/** A server action's answer, already in the viewer's language. */
export interface FormState {
  error?: string;
  fields?: Record<string, string>;
  done?: string;
  /** Shown once under `done`, to be copied. */
  secret?: string;
}

export type FormAction = (state: FormState, form: FormData) => Promise<FormState>;

const FormContext = createContext<{ state: FormState; pending: boolean }>({ state: {}, pending: false });

interface FormProps {
  action: FormAction;
  resetWhenDone?: boolean;
  sendOnChange?: boolean;
  /** A question to be answered with yes before the form is sent. */
  confirmation?: string;
  /** Called when the action has taken the form, also if it then leads to another page. */
  onDone?(): void;
  className?: string;
  children: ReactNode;
}

/** A form over a server action. What was typed stays when the action refuses it or the portal cannot be reached. */
export function Form({ action, resetWhenDone, sendOnChange, confirmation, onDone, className, children }: FormProps) {
  const t = useTranslations('ui');
  // React's own handling serves until the scripts have loaded; after that it would empty the fields on every answer.
  const [earlyState, earlyAction] = useActionState(action, {});
  const [state, setState] = useState(earlyState);
  const [pending, startSending] = useTransition();

  function send(form: HTMLFormElement) {
    if (confirmation && !confirm(confirmation)) return;
    startSending(async () => {
      const answer = await action({}, new FormData(form)).catch((error: unknown): FormState => {
        try {
          unstable_rethrow(error);
        } catch (redirect) {
          onDone?.();
          throw redirect;
        }
        return { error: t('notSent') };
      });
      setState(answer);
      if (!answer.error && !answer.fields) {
        if (resetWhenDone) form.reset();
        onDone?.();
      }
      form.querySelector<HTMLElement>(`[name="${Object.keys(answer.fields ?? {})[0]}"]`)?.focus();
    });
  }

  function submit(event: SyntheticEvent<HTMLFormElement>) {
    event.preventDefault();
    if (!pending) send(event.currentTarget);
  }

  return (
    <form
      action={earlyAction}
      onSubmit={submit}
      onChange={sendOnChange ? (event) => send(event.currentTarget) : undefined}
      aria-busy={pending}
      className={className ?? 'flex flex-col gap-4'}
    >
      <FormContext value={{ state, pending }}>{children}</FormContext>
      {state.error && <Notice kind="error">{state.error}</Notice>}
      {state.done && (
        <Notice kind="success" title={state.secret && state.done}>
          {state.secret ? <CodeBlock>{state.secret}</CodeBlock> : state.done}
        </Notice>
      )}
    </form>
  );
}

export function SubmitButton({ variant = 'primary', ...props }: ButtonLook & ComponentProps<'button'>) {
  return <Button type="submit" variant={variant} disabled={use(FormContext).pending} {...props} />;
}

export function useFieldProblem(name: string): string | undefined {
  return use(FormContext).state.fields?.[name];
}

interface FieldProps {
  name: string;
  label: string;
  hint?: string;
  /** Beside the label. */
  aside?: ReactNode;
  className?: string;
  children: (control: { id: string; name: string; 'aria-invalid': boolean; 'aria-describedby': string }) => ReactNode;
}

/** A label, a control, and under them the hint or what the server found wrong. */
export function Field({ name, label, hint, aside, className, children }: FieldProps) {
  const id = useId();
  const problem = useFieldProblem(name);
  return (
    <div className={clsx('flex min-w-0 flex-col', className)}>
      <div className="mb-1.5 flex items-end justify-between">
        <label htmlFor={id} className="font-medium">
          {label}
        </label>
        {aside}
      </div>
      {children({ id, name, 'aria-invalid': Boolean(problem), 'aria-describedby': `${id}-note` })}
      <p
        id={`${id}-note`}
        aria-live="polite"
        className={clsx('text-xs not-empty:mt-1.5', problem ? 'text-signal' : 'text-muted')}
      >
        {problem ?? hint}
      </p>
    </div>
  );
}

export function TextField({
  name,
  label,
  hint,
  className,
  ...input
}: Omit<FieldProps, 'children'> & ComponentProps<'input'>) {
  return <Field {...{ name, label, hint, className }}>{(control) => <Input {...control} {...input} />}</Field>;
}
