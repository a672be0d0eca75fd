'use client';

import { ChevronUp } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useInstant } from '@/app/tickets/[number]/_controls/use-instant';
import { voteAction } from '@/app/tickets/[number]/actions';
import type { Feature } from '@/tracker/releases/schemas';
import { Count } from '@/ui/count';

const LOOK =
  'flex size-11 flex-col items-center justify-center rounded-md border border-edge font-mono text-xs transition-colors hover:bg-sunken disabled:opacity-50 aria-pressed:border-signal aria-pressed:bg-signal/5 aria-pressed:text-signal';

/** A visitor's is a link to `signInPath`. A refusal shows in the last row of the grid around it. */
export function VoteButton({ feature, signInPath }: { feature: Feature; signInPath?: string }) {
  const t = useTranslations('releases.roadmap');
  const { shown, change, error } = useInstant(feature);
  const { number, title, votes, voted, locked } = shown;
  const face = {
    className: LOOK,
    'aria-label': t('vote', { title, votes }),
    children: (
      <>
        <ChevronUp className="size-4" />
        <Count of={votes} />
      </>
    ),
  };
  if (signInPath) return <a href={signInPath} {...face} />;
  const toggle = () => change({ voted: !voted, votes: votes + (voted ? -1 : 1) }, () => voteAction(number, !voted));
  return (
    <>
      <button type="button" aria-pressed={voted} disabled={locked} onClick={toggle} {...face} />
      {error && (
        <p role="alert" className="order-last col-span-2 mt-1 text-xs text-signal">
          {error}
        </p>
      )}
    </>
  );
}
