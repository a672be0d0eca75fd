import { StatusMark } from '@/app/tickets/marks';
import type { CrashGroup } from '@/tracker/crashes/schemas';
import { Link } from '@/ui/link';

export function TicketLinks({ tickets }: Pick<CrashGroup, 'tickets'>) {
  return (
    <ul className="space-y-1">
      {tickets.map(({ number, title, status }) => (
        <li key={number} className="flex items-center gap-2">
          <Link href={`/tickets/${number}`} className="link truncate py-0.5">
            <span className="font-mono text-muted">#{number}</span> <bdi>{title}</bdi>
          </Link>
          <StatusMark status={status} />
        </li>
      ))}
    </ul>
  );
}
