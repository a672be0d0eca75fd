import { useTranslations } from 'next-intl';
import { LanguageSwitch } from './language-switch';

export function Footer() {
  const t = useTranslations('shell.footer');
  return (
    <footer className="flex justify-center gap-5 border-t px-4 py-2 text-xs text-muted *:py-1.5 *:hover:text-ink">
      <a href="/status">{t('status')}</a>
      <a href="/privacy">{t('privacy')}</a>
      <a href="/api/v1/openapi.json">{t('api')}</a>
      <LanguageSwitch />
    </footer>
  );
}
