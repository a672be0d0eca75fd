import type { ReactNode } from 'react';
import { Card } from './card';
import { Link } from './link';

interface LinkListProps {
  title: string;
  /** Where the rest is. */
  more?: { href: string; label: string } | false;
  /** Shown when there are no rows. */
  empty: ReactNode;
  children: ReactNode[];
}

/** The first few of a list, in a card. */
export function LinkList({ title, more, empty, children }: LinkListProps) {
  const aside = more && (
    <Link href={more.href} className="link">
      {more.label}
    </Link>
  );
  return (
    <Card flush title={title} aside={aside}>
      {children.length > 0 ? (
        <ul className="divide-y">{children}</ul>
      ) : (
        <p className="px-4 py-6 text-center text-muted wrap-anywhere">{empty}</p>
      )}
    </Card>
  );
}

interface LinkRowProps {
  href: string;
  before?: ReactNode;
  title: ReactNode;
  /** A second line. */
  detail?: ReactNode;
  after?: ReactNode;
}

export function LinkRow({ href, before, title, detail, after }: LinkRowProps) {
  return (
    <li>
      <Link href={href} className="flex items-center gap-3 px-4 py-2.5 -outline-offset-2 hover:bg-canvas">
        {before}
        <span className="min-w-0 grow">
          <span className="block truncate font-medium">{title}</span>
          {detail && <span className="block truncate text-xs text-muted">{detail}</span>}
        </span>
        {after}
      </Link>
    </li>
  );
}
