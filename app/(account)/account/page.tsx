import { Download, LogOut } from 'lucide-react';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { listTokens } from '@/accounts/api-tokens';
import { discordSettings } from '@/accounts/discord/oauth';
import { ownAccount } from '@/accounts/own-account';
import { storageOf } from '@/accounts/storage';
import { pageTitle } from '@/app/_server/page-title';
import { pageMember } from '@/app/_server/viewer';
import { signOutAction } from '@/app/(account)/actions';
import { DiscordButton, DiscordProblem } from '@/app/(account)/discord';
import { CurrentPasswordField, NameField, NewPasswordField } from '@/app/(account)/fields';
import { Usage } from '@/app/admin/usage';
import { sendsMail } from '@/platform/mail/settings';
import { Badge } from '@/ui/badge';
import { ButtonLink, buttonClass } from '@/ui/button';
import { Card } from '@/ui/card';
import { Choice } from '@/ui/choice';
import { Form, SubmitButton, TextField } from '@/ui/form';
import { Page } from '@/ui/page';
import { Time } from '@/ui/time';
import {
  addTokenAction,
  changePasswordAction,
  disconnectDiscordAction,
  renameAction,
  switchMailAction,
} from './actions';
import { RevokeToken } from './revoke-token';

export const generateMetadata = pageTitle('account.own.title');

const apiLink = (text: ReactNode) => (
  <a href="/api/v1/openapi.json" className="link">
    {text}
  </a>
);

export default async function Account({ searchParams }: { searchParams: Promise<{ discord?: string }> }) {
  const member = await ownAccount(await pageMember('tester', '/account'));
  const t = await getTranslations('account');
  const signOut = (
    <Form action={signOutAction}>
      <SubmitButton variant="plain">
        <LogOut />
        {t('own.signOut')}
      </SubmitButton>
    </Form>
  );
  return (
    <Page width="text" title={t('own.title')} actions={signOut}>
      <DiscordProblem problem={(await searchParams).discord} />
      <Card title={t('own.profile')} aside={<Badge>{t(`roles.${member.role}`)}</Badge>}>
        <Form action={renameAction}>
          <NameField defaultValue={member.name} />
          <SubmitButton variant="plain" className="self-start">
            {t('own.save')}
          </SubmitButton>
        </Form>
      </Card>

      {sendsMail() && (
        <Card title={t('mail.title')}>
          <Form action={switchMailAction} sendOnChange>
            <Choice
              type="checkbox"
              name="wantsMail"
              defaultChecked={member.wantsMail}
              label={t('mail.switch')}
              hint={t('mail.about', { email: member.email })}
            />
          </Form>
        </Card>
      )}

      {discordSettings() && (
        <Card title={t('discord.title')}>
          <div className="flex flex-wrap items-center justify-between gap-4">
            <p className="text-muted">{t(member.hasDiscord ? 'discord.connected' : 'discord.notConnected')}</p>
            {member.hasDiscord ? (
              <Form action={disconnectDiscordAction}>
                <SubmitButton variant="plain">{t('discord.disconnect')}</SubmitButton>
              </Form>
            ) : (
              <DiscordButton next="/account" label="connect" />
            )}
          </div>
        </Card>
      )}

      <Card title={t('password')}>
        <Form action={changePasswordAction} resetWhenDone>
          <div className="grid gap-4 sm:grid-cols-2">
            {member.hasPassword && <CurrentPasswordField />}
            <NewPasswordField name="newPassword" />
          </div>
          <SubmitButton variant="plain" className="self-start">
            {t(member.hasPassword ? 'own.changePassword' : 'own.setPassword')}
          </SubmitButton>
        </Form>
      </Card>

      <Card title={t('tokens.title')} flush>
        <Form action={addTokenAction} resetWhenDone className="flex flex-col gap-4 p-4">
          <p className="text-muted">{t.rich('tokens.about', { link: apiLink })}</p>
          <TextField name="name" label={t('tokens.name')} autoComplete="off" required />
          <SubmitButton variant="plain" className="self-start">
            {t('tokens.add')}
          </SubmitButton>
        </Form>
        <ul>
          {(await listTokens(member)).map(({ id, name, lastUsedAt }) => (
            <li key={id} className="flex items-center gap-4 border-t py-1.5 pr-2 pl-4">
              <span className="min-w-0 grow truncate font-medium">{name}</span>
              <span className="text-muted">
                {lastUsedAt ? t.rich('tokens.used', { time: () => <Time at={lastUsedAt} /> }) : t('tokens.unused')}
              </span>
              <RevokeToken id={id} name={name} />
            </li>
          ))}
        </ul>
      </Card>

      <Card title={t('data.title')}>
        <div className="flex flex-col gap-4">
          <Usage {...(await storageOf(member, member.id))} />
          <p className="text-muted">{t('data.about')}</p>
          <div className="flex flex-wrap gap-2">
            <a href="/api/v1/people/me/export" download className={buttonClass()}>
              <Download />
              {t('data.export')}
            </a>
            <ButtonLink href="/account/delete" variant="quiet">
              {t('data.delete')}
            </ButtonLink>
          </div>
        </div>
      </Card>
    </Page>
  );
}
