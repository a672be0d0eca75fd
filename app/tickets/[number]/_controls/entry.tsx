import type { ComponentProps, ReactNode } from 'react';
import { Input } from '@/ui/controls';

interface EntryProps extends ComponentProps<'input'> {
  onEnter(text: string): void;
  /** Beside the field, such as a submit button. */
  children?: ReactNode;
}

/** One line that is sent with Enter, and then emptied. */
export function Entry({ onEnter, children, ...input }: EntryProps) {
  return (
    <form className="flex gap-1.5" action={(form) => onEnter(String(form.get('text')).trim())}>
      <Input name="text" autoComplete="off" enterKeyHint="done" {...input} />
      {children}
    </form>
  );
}
