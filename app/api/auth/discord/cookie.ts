import { CALLBACK_PATH } from '@/accounts/discord/oauth';
import { settings } from '@/platform/settings';

export const DISCORD_COOKIE = 'backplane-discord';

export const discordCookieOptions = () =>
  ({
    path: CALLBACK_PATH,
    httpOnly: true,
    sameSite: 'lax',
    secure: settings.origin.startsWith('https:'),
    maxAge: 15 * 60,
  }) as const;
