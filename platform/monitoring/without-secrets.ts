import { variable } from '@/platform/settings';

const HIDDEN = '[hidden]';

const SHAPES: [RegExp, string][] = [
  // A password that was not escaped may hold any of the marks that end a host.
  [/(:\/\/)[^\s"'/:@[]*:(?!\d+[/\s])\S*@/g, '$1'],
  // A webhook's path is its secret, and so is a link's fragment. Only the host is safe to keep.
  [/\b((?!file:)[a-z][a-z+]{1,14}:\/\/)(?:[^\s"'/]*@)?([^\s"'/?#]*)[^\s"']*/gi, '$1$2'],
  [/\bbp_[\w-]+/g, HIDDEN],
  [/\b(Bearer|Basic) +[\w.~+/=-]{8,}/g, `$1 ${HIDDEN}`],
  [/((?:token|password|secret|hash)["']? ?[:=] ?)(?:"[^"\n]*"|'[^'\n]*'|[^\s;,&]+)/gi, `$1${HIDDEN}`],
  [/[\w.+-]{1,64}@(?=[a-z][a-z\d-]{0,62}\.[a-z])/gi, `${HIDDEN}@`],
];

/** Libraries put what they were given into their errors: addresses with passwords, tokens, people's mail addresses. */
export function withoutSecrets(text: string): string {
  const discordSecret = variable('DISCORD_CLIENT_SECRET');
  const known = discordSecret ? text.replaceAll(discordSecret, HIDDEN) : text;
  return SHAPES.reduce((rest, [shape, replacement]) => rest.replace(shape, replacement), known);
}
