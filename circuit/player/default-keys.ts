import type { Control } from './panel';

/** None of these moves the camera. */
const KEY_CODES = [
  ...[...'1234567890'].map((digit) => `Digit${digit}`),
  ...[...'QWERTYUIOPASDFGHJKLZXCVBNM'].map((letter) => `Key${letter}`),
];

/**
 * The `KeyboardEvent.code` of each Key, by its index among the controls. A save numbers keys by a table that is not
 * known, so they are handed out in reading order, and Keys that share a key in the game share one here.
 */
export function defaultKeys(controls: readonly Control[]): Map<number, string | undefined> {
  const byBoundInput = new Map<number, string | undefined>();
  const codes = new Map<number, string | undefined>();
  controls.forEach(({ kind, boundInput }, control) => {
    if (kind !== 'key') return;
    if (!byBoundInput.has(boundInput)) byBoundInput.set(boundInput, KEY_CODES[byBoundInput.size]);
    codes.set(control, byBoundInput.get(boundInput));
  });
  return codes;
}
