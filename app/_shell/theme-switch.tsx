'use client';

import { SunMoon } from 'lucide-react';
import { Button } from '@/ui/button';
import { remember, THEME_COOKIE } from './cookies';

export function switchTheme(): void {
  const { dataset } = document.documentElement;
  const isDark = dataset.theme ? dataset.theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  dataset.theme = isDark ? 'light' : 'dark';
  remember(THEME_COOKIE, dataset.theme);
}

export function ThemeSwitch({ label }: { label: string }) {
  return (
    <Button variant="quiet" square aria-label={label} title={label} onClick={switchTheme}>
      <SunMoon />
    </Button>
  );
}
