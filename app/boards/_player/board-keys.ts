import { browserProfiles, type EntryName } from '@/app/boards/_console/profiles';
import { defaultKeys } from '@/circuit/player/default-keys';
import type { Control } from '@/circuit/player/panel';

/** The `KeyboardEvent.code` of each Key, by its index among the controls. */
export type KeyBindings = ReadonlyMap<number, string | undefined>;

/** The page's own keys, which a board never takes. */
export const isReserved = (code: string) => /^(Tab|Escape|CapsLock|(Shift|Control|Alt|Meta).*|)$/.test(code);

/** Whether the element in focus has a use of its own for a key. */
export function isTaken({ target, code }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.matches('input[type=range]')) return /^(Arrow|Page|Home|End)/.test(code);
  return (
    target.matches('input, textarea, select, [contenteditable=true], [data-rebinding=true]') ||
    (target.matches('button, a, summary') && /Space|Enter/.test(code))
  );
}

/** The same for a board wherever it is opened from, and for new versions that leave its Keys alone. */
function fingerprint(keys: readonly Control[]): string {
  const numbers = keys.flatMap(({ address, boundInput }) => [address, boundInput]);
  return (numbers.reduce((hash, number) => Math.imul(hash ^ number, 0x01000193), 0x811c9dc5) >>> 0).toString(36);
}

/**
 * Works a board's Keys from the keyboard, wherever the focus is. A bound key is the board's before it is the camera's;
 * with Shift, Ctrl or Alt it never is.
 */
export class BoardKeys {
  private readonly profiles = browserProfiles();
  /** It holds key codes by address. */
  private readonly entry: EntryName;
  private bindings: KeyBindings = new Map();
  private readonly held = new Map<string, number[]>();

  constructor(
    private readonly controls: readonly Control[],
    private readonly hold: (control: number, down: boolean) => void,
    private readonly onChange: (bindings: KeyBindings) => void,
    signal: AbortSignal,
  ) {
    this.entry = `keys.${fingerprint(controls.filter(({ kind }) => kind === 'key'))}`;
    this.apply();
    signal.addEventListener(
      'abort',
      this.profiles.subscribe(() => this.apply()),
    );
    addEventListener('keydown', (event) => this.press(event), { signal, capture: true });
    // A key is never reported as let go if that happens in another window, or on a Mac while Command is down.
    addEventListener('keyup', ({ key, code }) => (key === 'Meta' ? this.releaseAll() : this.release(code)), {
      signal,
      capture: true,
    });
    addEventListener('blur', () => this.releaseAll(), { signal });
  }

  bind(control: number, code: string): void {
    this.profiles.change(this.entry, { [String(this.controls[control]?.address)]: code });
  }

  reset(): void {
    this.profiles.clear(this.entry);
  }

  private apply(): void {
    const bindings = defaultKeys(this.controls);
    const chosen = this.profiles.read(this.entry);
    this.controls.forEach(({ address }, control) => {
      const code = chosen[address];
      if (typeof code === 'string' && bindings.has(control)) bindings.set(control, code);
    });
    this.bindings = bindings;
    this.onChange(bindings);
  }

  private press(event: KeyboardEvent): void {
    const { code, shiftKey, ctrlKey, altKey, metaKey } = event;
    if (shiftKey || ctrlKey || altKey || metaKey || isTaken(event)) return;
    const controls = [...this.bindings].filter(([, bound]) => bound === code).map(([control]) => control);
    if (controls.length === 0) return;
    event.preventDefault();
    if (this.held.has(code)) return;
    this.held.set(code, controls);
    for (const control of controls) this.hold(control, true);
  }

  private release(code: string): void {
    for (const control of this.held.get(code) ?? []) this.hold(control, false);
    this.held.delete(code);
  }

  private releaseAll(): void {
    for (const code of this.held.keys()) this.release(code);
  }
}
