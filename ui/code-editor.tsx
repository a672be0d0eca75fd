'use client';

import { clsx } from 'clsx';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { CodeView, CodeViewOptions, LineProblem } from './code-view';

interface CodeEditorProps extends CodeViewOptions {
  problems: LineProblem[];
  /** Each new object moves the cursor to its line. */
  jump?: { line: number };
  /** Gives it a height. */
  className: string;
}

/** A text editor with line numbers. It keeps its own text: give it a new `key` to start again from `initialText`. */
export function CodeEditor({ problems, jump, className, ...options }: CodeEditorProps) {
  const parent = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<CodeView>();
  const onChange = useEffectEvent(options.onChange);
  const optionsNow = useEffectEvent(() => options);

  useEffect(() => {
    const making = import('./code-view').then(({ CodeView }) =>
      parent.current ? new CodeView(parent.current, { ...optionsNow(), onChange }) : undefined,
    );
    // A failed download is thrown while rendering, for the page's error boundary to show.
    making.then(setView, (error: unknown) =>
      setView(() => {
        throw error;
      }),
    );
    return () =>
      void making.then(
        (made) => made?.destroy(),
        () => {},
      );
  }, []);
  useEffect(() => view?.mark(problems), [view, problems]);
  useEffect(() => jump && view?.goToLine(jump.line), [view, jump]);

  // 16px on phones, as iOS zooms in on anything smaller.
  return <div ref={parent} aria-busy={!view} className={clsx('text-base sm:text-[0.8125rem]', className)} />;
}
