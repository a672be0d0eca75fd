/** Tags as they are kept: in lower case, without a leading #, each once. Commas and line ends part them. */
export function splitTags(given: string | readonly string[]): string[] {
  const names = [given]
    .flat()
    .flatMap((text) => text.toWellFormed().normalize('NFKC').toLowerCase().split(/[,\n]/))
    .map((name) =>
      name
        .replace(/[\p{Cc}\s]+/gu, ' ')
        .replace(/^[# ]+/, '')
        .trimEnd(),
    );
  return [...new Set(names)].filter(Boolean).sort();
}
