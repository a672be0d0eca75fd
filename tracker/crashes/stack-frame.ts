export interface Frame {
  /** The method as `Namespace.Type.Method`, the same in every build and runtime. Empty for a runtime's wrapper. */
  method: string;
  /** Written `Type:Method`, as Unity does for the call that logged a message. */
  isLogCall: boolean;
}

/** A method's name and its arguments, with what a runtime may put after them: an offset, a place, or nothing. */
const CALL =
  /(\(wrapper [a-z-]{1,30}\) )?(?<!\S)([\p{L}_<][^\s()]{2,600}) ?\([^()]{0,1500}(?:\)(?=\s{0,9}$| ?\[0x| <0x| ?\+ ?0x| \(at | \S{1,12} (?:<|[A-Za-z]:|\.{0,2}[\\/]|\S{1,300}\.cs))|$)/u;

function withoutTypeArguments(name: string): string {
  let [kept, depth] = ['', 0];
  for (const character of name) {
    // After a name, brackets hold type arguments. After a dot, they hold the method that a lambda was written in.
    if (character === '[' || (character === '<' && (depth > 0 || /\w$/.test(kept.slice(-1))))) depth++;
    else if (depth === 0) kept += character;
    else if (character === ']' || character === '>') depth--;
  }
  return kept;
}

/** Drops what changes with a build, a runtime or a patch: type arguments, the compiler's numbering, Harmony's marks. */
function stableName(name: string): string {
  const unpatched = /DMD<([^<>]+)>/.exec(name)?.[1] ?? name.replace('MonoMod.Utils.DynamicMethodDefinition.', '');
  return withoutTypeArguments(unpatched)
    .replace(/`\d+|_Patch\d+$/g, '')
    .replace(/::|[:/+]/g, '.')
    .replace(/^(.{3,200}\.)\1/, '$1')
    .replace(/<>c(?:__DisplayClass[\d_]*)?\./g, '')
    .replace(/<+([^<>]+)>[^.]*(?:\.MoveNext)?/g, '$1');
}

/** The frame in a line, whatever stands before it: a log's prefix, and "at" in any language or not at all. */
export function frameOf(line: string): Frame | undefined {
  if (!line.includes('(')) return undefined;
  const [, wrapper, name] = CALL.exec(line) ?? [];
  if (!name || name === name.toLowerCase() || !/[\w>\]][.:]{1,2}[\p{L}_<.]/u.test(name)) return undefined;
  // A patched method runs as a dynamic one, and is still the game's.
  const isWrapper = wrapper !== undefined && !wrapper.includes('dynamic-method');
  return { method: isWrapper ? '' : stableName(name), isLogCall: /[^:]:[^:]/.test(name) && !wrapper };
}
