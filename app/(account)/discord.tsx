import { useTranslations } from 'next-intl';
import { DISCORD_PROBLEMS } from '@/accounts/discord/sign-in';
import { Form, SubmitButton } from '@/ui/form';
import { Notice } from '@/ui/notice';
import { discordAction } from './actions';
import { LinkToken } from './link-token';

/** Takes along the invitation that the page was opened with. */
export function DiscordButton({ next, label }: { next: string; label: 'continue' | 'connect' }) {
  const t = useTranslations('account.discord');
  return (
    <Form action={discordAction}>
      <input type="hidden" name="next" value={next} />
      <LinkToken />
      <SubmitButton variant="plain">{t(label)}</SubmitButton>
    </Form>
  );
}

/** `problem` comes from the address that the return from Discord led to. */
export function DiscordProblem({ problem }: { problem?: string }) {
  const t = useTranslations('account.discord.problems');
  const known = DISCORD_PROBLEMS.find((name) => name === problem);
  return known && <Notice kind="error">{t(known)}</Notice>;
}
