const TOKEN = '‹token›';
const STEAM_ID = '‹steam-id›';

/** The first group is kept, and the rest of a match is replaced. Every repeat is bounded or cannot be given back. */
const RULES: [pattern: RegExp, mark: string][] = [
  [/(:\/\/)[^\s/:@‹]{1,100}:[^\s/@]{1,200}(?=@)/g, TOKEN],
  [/()(?<!\d)7656119\d{10}(?!\d)/g, STEAM_ID],
  [/()(?:STEAM_[0-5]:[01]:\d{1,12}|\[U:1:\d{1,12}\])/g, STEAM_ID],
  [/(userdata[\\/]{1,2}|steam[ _]?id["']? ?[:=] ?["']?)\d{4,20}/gi, STEAM_ID],
  [/(steamcommunity\.com\/id\/)[\w-]{1,64}/gi, STEAM_ID],
  [/(\b(?:Bearer|Authorization: Basic) )(?=[\w.~+/=-]{0,40}[\d_=])[\w.~+/=-]{12,}/gi, TOKEN],
  [/()(?<![\w-])eyJ[\w-]{8,2000}\.[\w-]{8,8000}\.[\w-]*/g, TOKEN],
  [/()\b(?:gh[pousr]_|github_pat_|xox[abp]-|bp_)[\w-]{30,}/g, TOKEN],
  [/(discord(?:app)?\.com\/api\/webhooks\/)[\w/-]+/g, TOKEN],
  // A value with a digit in it, which is not a call or an assembly's public key.
  [
    /((?:(?<!PublicKey|expected )token|secret|api[ _-]?key|(?:auth|session)[ _-]?(?:key|id|ticket))["']?(?: {0,2}[:=] {0,2}| (?=[\w-]{20}))["']?)(?=[\w.~+/=-]{0,40}\d)(?![\w.]{1,80}\()[\w.~+/=-]{8,}/gi,
    TOKEN,
  ],
  [
    /(pass(?:word|wd)["']?(?:=["']?| ?[:=] ?["']|: (?=\S{0,40}\d|\S{1,80}[ \t]{0,9}$)))(?!(?:string|null|none|empty|blank|unset|required|missing|wrong|incorrect|invalid|true|false)(?![^\s.,;"']))[^\s"'&;‹=]{3,}/gim,
    TOKEN,
  ],
];

/** Not a package's `name@1.0.0-pre.x`, a picture's `icon@2x.png` or a repository's `git@host`. */
const EMAIL =
  /(?<![\p{L}\p{N}_.+-])(?!git@)[\p{L}\p{N}_.+-]{1,64}@(?!\d{1,4}\.\d|\dx?\.)(?:[\p{L}\p{N}-]{1,63}\.){1,8}\p{L}{2,24}/gu;

/** Replaces e-mail addresses, Steam ids, tokens and passwords. */
export function removeIdentifiers(text: string): string {
  const rest = RULES.reduce((left, [pattern, mark]) => left.replace(pattern, `$1${mark}`), text);
  return rest.includes('@') ? rest.replace(EMAIL, '‹email›') : rest;
}
