// Stands in for `use-intl/format-message` (see next.config.js), which compiles each message anew for every request.
import { IntlMessageFormat } from 'intl-messageformat';
import { dateFormat, numberFormat, pluralRules } from '@/ui/kept-formats';

const SYNTAX = /[{<']/;

const compiled = new Map<string, IntlMessageFormat>();

function compile(message: string, locale: string, timeZone?: string): IntlMessageFormat {
  return new IntlMessageFormat(message, locale, undefined, {
    formatters: {
      getDateTimeFormat: (locales, options) => dateFormat(locales, { ...options, timeZone }),
      getNumberFormat: (locales, options) => numberFormat(locales, options as Intl.NumberFormatOptions),
      getPluralRules: pluralRules,
    },
  });
}

export default function formatMessage(
  _key: string,
  message: string,
  values: Parameters<IntlMessageFormat['format']>[0],
  { locale, timeZone }: { locale: string; timeZone?: string },
) {
  if (!SYNTAX.test(message)) return message;
  const key = `${locale} ${timeZone?.toLowerCase()} ${message}`;
  const format = compiled.get(key) ?? compile(message, locale, timeZone);
  compiled.set(key, format);
  return format.format(values);
}

/** Allows `t.raw`. */
formatMessage.raw = true;
