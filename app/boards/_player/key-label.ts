import type { useTranslations } from 'next-intl';

const PUNCTUATION = new Map(Object.entries({ Comma: ',', Period: '.', BracketLeft: '[', BracketRight: ']' }));
const WORDED = [
  'Space',
  'Backspace',
  'Delete',
  'Insert',
  'Home',
  'End',
  'PageUp',
  'PageDown',
  'Up',
  'Down',
  'Left',
  'Right',
] as const;

/** What a `KeyboardEvent.code` is called. */
export function keyLabel(words: ReturnType<typeof useTranslations<'player'>>, code: string): string {
  const name = code.replace(/^(Key|Digit|Arrow)/, '');
  const worded = WORDED.find((each) => each === name);
  return worded ? words(`keyNames.${worded}`) : (PUNCTUATION.get(code) ?? name.replace(/(?<=[a-z])(?=[A-Z\d])/g, ' '));
}
