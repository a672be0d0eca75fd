import type { ReactNode } from 'react';
import { LinkRow } from '@/ui/link-list';

export function TicketLinkRow({ number, title, mark }: { number: number; title: string; mark: ReactNode }) {
  const before = <span className="font-mono text-muted">#{number}</span>;
  return <LinkRow href={`/tickets/${number}`} before={before} title={title} after={mark} />;
}
