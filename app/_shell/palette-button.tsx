'use client';

import { Search } from 'lucide-react';
import { useLocale } from 'next-intl';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { flushSync } from 'react-dom';
import { Button } from '@/ui/button';
import type { Reach } from './site-palette';

/** Opens the command palette, whose code is fetched on first use. */
export function PaletteButton({ label, ...reach }: Reach & { label: string }) {
  const [palette, setPalette] = useState<ReactNode>();
  const locale = useLocale();

  async function open() {
    // What is typed meanwhile belongs to the palette, and must not reach the page's single keys.
    let typed = '';
    const keep = (event: KeyboardEvent) => {
      if (event.ctrlKey || event.metaKey) return;
      event.stopPropagation();
      event.preventDefault();
      if (event.key.length === 1) typed += event.key;
    };
    addEventListener('keydown', keep, true);
    const loading = Promise.all([
      import('./site-palette'),
      import('@/app/messages/load-messages').then(({ keptMessages }) => keptMessages(locale, ['palette'])),
    ]);
    const [{ SitePalette }, messages] = await loading.finally(() => removeEventListener('keydown', keep, true));
    flushSync(() =>
      setPalette(<SitePalette {...reach} messages={messages} typed={typed} onClose={() => setPalette(undefined)} />),
    );
  }

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (!(event.ctrlKey || event.metaKey) || event.shiftKey || event.altKey || event.key?.toLowerCase() !== 'k') return;
    event.preventDefault();
    if (palette) setPalette(undefined);
    else void open();
  });
  useEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);

  return (
    <>
      <Button variant="quiet" square aria-label={label} title={label} onClick={open}>
        <Search />
      </Button>
      {palette}
    </>
  );
}
