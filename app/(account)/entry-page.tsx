import { redirect } from 'next/navigation';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { discordSettings } from '@/accounts/discord/oauth';
import { currentViewer } from '@/app/_server/viewer';
import { Card } from '@/ui/card';
import { Form, SubmitButton } from '@/ui/form';
import { Link } from '@/ui/link';
import { Page } from '@/ui/page';
import { signInAction, signUpAction } from './actions';
import { DiscordButton, DiscordProblem } from './discord';
import { returnPath } from './return-path';

const WAYS = {
  signIn: { action: signInAction, otherPath: '/sign-up' },
  signUp: { action: signUpAction, otherPath: '/sign-in' },
};

export interface EntryProps {
  searchParams: Promise<{ next?: string; discord?: string }>;
}

/** Signing in and signing up: each links to the other, and both return to the page that asked. */
export async function EntryPage({
  way,
  searchParams,
  children,
}: EntryProps & { way: keyof typeof WAYS; children: ReactNode }) {
  const asked = await searchParams;
  const next = returnPath(asked.next);
  if (await currentViewer()) redirect(next);
  const t = await getTranslations(`account.${way}`);
  const link = (text: ReactNode) => (
    <Link href={{ pathname: WAYS[way].otherPath, query: { next } }} className="link font-medium text-ink">
      {text}
    </Link>
  );
  return (
    <Page width="form" title={t('title')} lead={t('lead')}>
      <DiscordProblem problem={asked.discord} />
      <Card>
        <Form action={WAYS[way].action}>
          <input type="hidden" name="next" value={next} />
          {children}
          <SubmitButton>{t('submit')}</SubmitButton>
        </Form>
        {discordSettings() && (
          <div className="mt-4 border-t pt-4">
            <DiscordButton next={next} label="continue" />
          </div>
        )}
      </Card>
      <p className="text-center text-muted">{t.rich('other', { link })}</p>
    </Page>
  );
}
