'use client';

import { type ReactNode, useEffect, useRef } from 'react';
import { triageAction } from '@/app/tickets/actions';
import { Labelled, Select } from '@/ui/controls';
import { Form } from '@/ui/form';

interface TriageSelectProps {
  number: number;
  name: 'status' | 'priority';
  label: string;
  value: string;
  children: ReactNode;
}

/** Saves as soon as it is changed. Each field is a form of its own, so that a stale page cannot undo the other. */
export function TriageSelect({ number, name, label, value, children }: TriageSelectProps) {
  const select = useRef<HTMLSelectElement>(null);
  // Follows what the server has, without replacing the element and losing the focus.
  useEffect(() => {
    if (select.current) select.current.value = value;
  }, [value]);
  return (
    <Form action={triageAction} sendOnChange>
      <input type="hidden" name="number" value={number} />
      <Labelled label={label}>
        <Select ref={select} name={name} defaultValue={value}>
          {children}
        </Select>
      </Labelled>
    </Form>
  );
}
