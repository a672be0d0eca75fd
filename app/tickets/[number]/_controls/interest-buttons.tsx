import { Bell, BellOff, ChevronUp } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { followAction, meTooAction, voteAction } from '@/app/tickets/[number]/actions';
import type { Interest } from '@/tracker/schemas';
import { LONGEST_VERSION } from '@/tracker/vocabulary';
import { Button } from '@/ui/button';
import { Count } from '@/ui/count';
import { Notice } from '@/ui/notice';
import { Popover } from '@/ui/popover';
import { Entry } from './entry';
import { useInstant } from './use-instant';

interface InterestButtonsProps {
  number: number;
  interest: Interest;
  mayVote: boolean;
  offersMeToo: boolean;
}

export function InterestButtons({ number, interest, mayVote, offersMeToo }: InterestButtonsProps) {
  const t = useTranslations('tickets.interest');
  const { shown, change, error } = useInstant(interest);
  const { votes, voted, following } = shown;
  const withVote = (isFor: boolean) => ({ voted: isFor, votes: votes + Number(isFor) - Number(voted) });
  const meToo = (version: string) =>
    change({ ...withVote(true), following: true }, () => meTooAction(number, version || undefined));
  return (
    <>
      {offersMeToo && mayVote && (
        <Popover label={t('meToo')}>
          {(close) => (
            <div className="space-y-2 p-3">
              <p className="text-muted">{t('meTooHint')}</p>
              <Entry
                aria-label={t('version')}
                placeholder={t('version')}
                maxLength={LONGEST_VERSION}
                onEnter={(version) => {
                  meToo(version);
                  close();
                }}
              >
                <Button type="submit" variant="primary">
                  {t('countMe')}
                </Button>
              </Entry>
            </div>
          )}
        </Popover>
      )}
      <Button
        aria-pressed={voted}
        disabled={!mayVote}
        className="aria-pressed:[&>svg]:text-signal"
        onClick={() => change(withVote(!voted), () => voteAction(number, !voted))}
      >
        <ChevronUp />
        {t(voted ? 'voted' : 'vote')}{' '}
        <span className="font-mono">
          <Count of={votes} />
        </span>
      </Button>
      <Button onClick={() => change({ following: !following }, () => followAction(number, !following))}>
        {following ? <BellOff /> : <Bell />}
        {t(following ? 'unfollow' : 'follow')}
      </Button>
      {error && <Notice kind="error">{error}</Notice>}
    </>
  );
}
