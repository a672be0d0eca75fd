// Making an Intl format is slow, and next-intl keeps its own for one request only.

function keeping<Options, Format>(Made: new (locales: Intl.LocalesArgument, options?: Options) => Format) {
  const kept = new Map<string, Format>();
  return (locales: Intl.LocalesArgument, options?: Options): Format => {
    // A time zone's name may come in any case.
    const key = `${locales} ${JSON.stringify(options)}`.toLowerCase();
    const format = kept.get(key) ?? new Made(locales, options);
    kept.set(key, format);
    return format;
  };
}

export const dateFormat = keeping<Intl.DateTimeFormatOptions, Intl.DateTimeFormat>(Intl.DateTimeFormat);
export const numberFormat = keeping<Intl.NumberFormatOptions, Intl.NumberFormat>(Intl.NumberFormat);
export const pluralRules = keeping<Intl.PluralRulesOptions, Intl.PluralRules>(Intl.PluralRules);
