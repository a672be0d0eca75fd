import { useTranslations } from 'next-intl';
import { type ReactNode, useRef } from 'react';
import { fetchItems } from '@/app/tickets/_attachments/requests';
import type { KeptDraft } from '@/app/tickets/_attachments/use-draft';
import { StatusMark } from '@/app/tickets/marks';
import type { CrashGroup } from '@/tracker/crashes/schemas';
import type { Ticket } from '@/tracker/schemas';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { Link } from '@/ui/link';
import { Notice } from '@/ui/notice';
import { useLookup } from '@/ui/use-lookup';

const MOST_OF_EACH = 3;
const PAUSE_MS = 250;
const SHORTEST_TITLE = 2;
/** The search reads no more than this. */
const BODY_CHARACTERS = 10_000;

type Match = Pick<Ticket, 'number' | 'title' | 'status'> & Partial<Ticket> & { isSameCrash?: boolean };

const askSimilar = (draft: string, signal: AbortSignal) => fetchItems<Ticket>('/api/v1/search/similar', signal, draft);
const askCrashes = (draft: string, signal: AbortSignal) =>
  fetchItems<CrashGroup>('/api/v1/crashes/matches', signal, draft);

/** Tickets with the same crash first, then those with like words. */
export function useMatches({ fields: { title = '', body = '' }, files }: KeptDraft): Match[] {
  const words = JSON.stringify({ title, body: body.slice(0, BODY_CHARACTERS), limit: MOST_OF_EACH });
  const similar = useLookup(title.trim().length >= SHORTEST_TITLE ? words : undefined, askSimilar, PAUSE_MS) ?? [];

  const attachments = files.filter(({ kind }) => kind === 'log').map(({ id }) => id);
  const stacks = /Exception|error CS/.test(body) ? body : '';
  const logs = stacks || attachments.length > 0 ? JSON.stringify({ body: stacks, attachments }) : undefined;
  const crashed = (useLookup(logs, askCrashes, PAUSE_MS) ?? [])
    .flatMap(({ tickets }) => tickets.map((ticket) => ({ ...ticket, isSameCrash: true })))
    .sort((a, b) => Number(a.status === 'duplicate') - Number(b.status === 'duplicate'));

  const distinct = (matches: Match[]) =>
    matches.filter((match, index) => matches.findIndex(({ number }) => number === match.number) === index);
  return distinct([...distinct(crashed.slice(0, 100)).slice(0, MOST_OF_EACH), ...similar]);
}

/** On a phone the list is a screen above the log that has just been added. */
export function KnownCrashNotice({ matches }: { matches: Match[] }) {
  const t = useTranslations('filing.similar');
  if (!matches.some(({ isSameCrash }) => isSameCrash)) return null;
  const link = (text: ReactNode) => (
    <a href="#similar" className="link font-medium">
      {text}
    </a>
  );
  return <Notice>{t.rich('crashIsKnown', { link })}</Notice>;
}

interface SimilarTicketsProps {
  matches: Match[];
  draft: KeptDraft;
  /** For a file that is on its way. */
  isWaiting: boolean;
}

/** Inside the form, which one of its buttons sends as a vote for that ticket. */
export function SimilarTickets({ matches, draft, isWaiting }: SimilarTicketsProps) {
  const t = useTranslations('filing.similar');
  const sameAs = useRef<HTMLInputElement>(null);
  const hasMore = Boolean(draft.fields.body?.trim() || draft.fields.steps || draft.fields.reason || draft.files.length);

  // These are not submit buttons, since Enter in the title would press the first of them.
  function sendAs(number: number) {
    const field = sameAs.current;
    if (!field?.form) return;
    field.value = String(number);
    field.form.noValidate = true;
    field.form.requestSubmit();
    field.form.noValidate = false;
    field.value = '';
  }

  if (matches.length === 0) return null;
  return (
    <section id="similar" aria-label={t('heading')} className="divide-y rounded-md border bg-canvas">
      <h2 aria-live="polite" className="px-3 py-2 font-medium">
        {t('heading')}
      </h2>
      <input ref={sameAs} type="hidden" name="sameAs" />
      {matches.map(({ number, title, status, type = 'bug', fixedVersion, locked, isSameCrash }) => (
        <div key={number} className="flex flex-wrap items-center gap-x-2 gap-y-1 px-3 py-2">
          <Link
            href={`/tickets/${number}`}
            target="_blank"
            className="link line-clamp-2 grow basis-full wrap-anywhere sm:basis-0"
          >
            <span className="font-mono text-muted">#{number}</span> <bdi>{title}</bdi>
          </Link>
          {isSameCrash && <Badge tone="signal">{t('sameCrash')}</Badge>}
          <StatusMark status={status} />
          {fixedVersion && <span className="font-mono text-xs text-muted">{fixedVersion}</span>}
          <Button disabled={isWaiting || locked} onClick={() => sendAs(number)} className="ml-auto h-8! px-2! text-xs">
            {t('meToo', { type })}
          </Button>
        </div>
      ))}
      {hasMore && (
        <label className="flex items-center gap-2 px-3 py-2 text-xs text-muted">
          <input type="checkbox" name="withComment" defaultChecked className="size-4 shrink-0" />
          {t('withComment')}
        </label>
      )}
    </section>
  );
}
