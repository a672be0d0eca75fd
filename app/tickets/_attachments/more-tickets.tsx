'use client';

import { useState } from 'react';
import type { CrashGroup } from '@/tracker/crashes/schemas';
import { TicketLinks } from './ticket-links';

/** A common crash has hundreds of tickets, so they are rendered only when someone asks. */
export function MoreTickets({ label, tickets }: { label: string } & Pick<CrashGroup, 'tickets'>) {
  const [isOpen, setOpen] = useState(false);
  // It may have been opened before the page's script ran.
  const follow = (details: HTMLDetailsElement | null) => void (details && setOpen(details.open));
  return (
    <details ref={follow} onToggle={(event) => follow(event.currentTarget)}>
      <summary className="py-0.5 text-muted">{label}</summary>
      {isOpen && <TicketLinks tickets={tickets} />}
    </details>
  );
}
