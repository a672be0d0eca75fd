'use client';

import type { ComponentProps } from 'react';
import { show } from './addresses';

/** A link within the page, which keeps what has been opened and edited. */
export function InstrumentLink({ href, ...props }: ComponentProps<'a'> & { href: string }) {
  return (
    <a
      href={href}
      onClick={(event) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        show(href);
      }}
      {...props}
    />
  );
}
