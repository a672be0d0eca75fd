'use client';

import { Check, Copy } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { Button, type ButtonLook } from './button';

/** Shows an icon alone unless it has children. `text` may be a function, for what only the browser knows. */
export function CopyButton({
  text,
  children,
  ...look
}: ButtonLook & { text: string | (() => string); children?: ReactNode }) {
  const t = useTranslations('ui');
  const [copied, setCopied] = useState(false);
  async function copy() {
    const value = typeof text === 'string' ? text : text();
    try {
      await navigator.clipboard.writeText(value);
      setCopied(true);
      setTimeout(() => setCopied(false), 2000);
    } catch {
      // A page on plain HTTP has no clipboard.
      prompt(t('copyByHand'), value);
    }
  }
  return (
    <Button {...look} square={!children} aria-label={children ? undefined : t('copy')} onClick={copy}>
      {copied ? <Check className="text-green" /> : <Copy />}
      {children}
      <span role="status" className="sr-only">
        {copied && t('copied')}
      </span>
    </Button>
  );
}

/** Text to paste elsewhere: a command, settings or a token. */
export function CodeBlock({ children }: { children: string }) {
  return (
    <div className="flex items-start rounded-md border bg-sunken">
      {/* Wrapping would break a YAML line's meaning. */}
      <pre
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
        tabIndex={0}
        className="min-w-0 grow overflow-x-auto py-2.5 pl-3 font-mono text-[0.8125rem] -outline-offset-2"
      >
        {children}
      </pre>
      <CopyButton text={children} variant="quiet" className="m-0.5" />
    </div>
  );
}
