'use client';

import { useRouter, useSearchParams } from 'next/navigation';
import { useTimeZone } from 'next-intl';
import {
  type ComponentProps,
  createContext,
  type MouseEvent,
  type ReactNode,
  startTransition,
  use,
  useOptimistic,
  useTransition,
} from 'react';
import { apiQueryOf, DASHBOARD_PATH, hrefOf } from './address';

interface Navigation {
  path: string;
  address: URLSearchParams;
  apiQuery: URLSearchParams;
  /** With `replace`, Back does not stop at the address that is left. */
  go(address: URLSearchParams, options?: { replace?: boolean }): void;
}

const NavigationContext = createContext<Navigation | undefined>(undefined);

/** The dashboard reads its figures from a stream, so it changes its address without asking the server for the page. */
export function NavigationProvider({ path, children }: { path: string; children: ReactNode }) {
  const router = useRouter();
  // The router takes a moment, in which a second click must build on the first.
  const [address, expectAddress] = useOptimistic<URLSearchParams>(useSearchParams());
  const apiQuery = apiQueryOf(address, useTimeZone() ?? 'UTC');
  const [isLoading, startLoading] = useTransition();
  const go: Navigation['go'] = (next, { replace } = {}) => {
    const href = hrefOf(path, next);
    if (next.toString() === address.toString()) return;
    const isStreamed = path === DASHBOARD_PATH;
    (isStreamed ? startTransition : startLoading)(() => {
      expectAddress(next);
      if (isStreamed) history[replace ? 'replaceState' : 'pushState'](null, '', href);
      else router[replace ? 'replace' : 'push'](href, { scroll: false });
    });
  };
  return (
    <NavigationContext value={{ path, address, apiQuery, go }}>
      <div aria-busy={isLoading} className="transition-opacity aria-busy:opacity-60 aria-busy:delay-150">
        {children}
      </div>
    </NavigationContext>
  );
}

export function useNavigation(): Navigation {
  const navigation = use(NavigationContext);
  if (!navigation) throw new Error('A traffic component needs a NavigationProvider around it.');
  return navigation;
}

/** A link to this page under another address. */
export function AddressLink({ to, ...props }: { to: URLSearchParams } & ComponentProps<'a'>) {
  const { path, go } = useNavigation();
  function follow(event: MouseEvent) {
    if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    go(to);
  }
  return <a href={hrefOf(path, to)} onClick={follow} {...props} />;
}
