'use client';

import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { ButtonLink } from '@/ui/button';
import { Link } from '@/ui/link';

/** `also` are further paths under which its section has pages. */
export function NavLink({ href, also = [], children }: { href: string; also?: string[]; children: ReactNode }) {
  const path = usePathname();
  const isCurrent = [href, ...also].some((start) => path.startsWith(start));
  return (
    <Link
      href={href}
      aria-current={isCurrent ? 'page' : undefined}
      className="flex items-center border-y-2 border-transparent px-1.5 font-medium text-muted -outline-offset-4 hover:text-ink aria-[current]:border-b-signal aria-[current]:text-ink sm:px-3"
    >
      {children}
    </Link>
  );
}

/** Leads back to the present page after signing in. */
export function SignInLink({ children }: { children: ReactNode }) {
  const path = usePathname();
  const isReturnable = !/^\/($|sign-|set|forgot-)/.test(path);
  return (
    <ButtonLink href={isReturnable ? `/sign-in?next=${encodeURIComponent(path)}` : '/sign-in'}>{children}</ButtonLink>
  );
}
