import { useLocale } from 'next-intl';
import { LANGUAGE_CODES, LANGUAGES, type Language } from '@/app/messages/languages';
import { LANGUAGE_COOKIE, remember } from './cookies';

export function switchLanguage(language: Language): void {
  remember(LANGUAGE_COOKIE, language);
  location.reload();
}

export function useOtherLanguages(): Language[] {
  const current = useLocale();
  return LANGUAGE_CODES.filter((language) => language !== current);
}

export function LanguageSwitch() {
  return useOtherLanguages().map((language) => (
    <button
      key={language}
      type="button"
      lang={language}
      className="cursor-pointer"
      onClick={() => switchLanguage(language)}
    >
      {LANGUAGES[language]}
    </button>
  ));
}
