const MOST_CHARACTERS = 800;

/** Keys that Traefik itself chooses. A header's name is the client's choice, so only these three are known. */
const KNOWN_KEY =
  /^(?:Client(?:Addr|Host|Port|Username)|(?:Downstream|Origin)(?:ContentSize|Status)|(?:Origin)?Duration|Overhead|GzipRatio|Request(?:Addr|ContentSize|Count|Host|Method|Path|Port|Protocol|Scheme)|RetryAttempts|RouterName|Service(?:Addr|Name|URL)|Start(?:Local|UTC)|TLS(?:Cipher|Version)|entryPointName|level|msg|time|log|stream|MESSAGE|request_(?:Referer|User-Agent)|downstream_Content-Type)$/;

/** A key with its quotes and colon, or all that lies between two of the characters that give a line its structure. */
const KEY_OR_VALUE = /"([\w-]+)\\?":|[^"{}[\], ]+/g;

/**
 * The skeleton of a line: its quotes, brackets, commas, spaces and known keys. Every value becomes `x`, a number `0`, and
 * only a lone dash stays. In a mangled line anything may stand anywhere, so nothing is kept for where it stands.
 */
export function redacted(line: string): string {
  const mask = (token: string, key?: string) => {
    if (key !== undefined) return KNOWN_KEY.test(key) ? token : '"x":';
    return token === '-' ? token : /^\d+$/.test(token) ? '0' : 'x';
  };
  const skeleton = line
    .slice(0, 16 * MOST_CHARACTERS)
    .replace(KEY_OR_VALUE, mask)
    .replace(/x(?:,? x)+/g, 'x');
  return skeleton.length > MOST_CHARACTERS ? `${skeleton.slice(0, MOST_CHARACTERS)}…` : skeleton;
}
