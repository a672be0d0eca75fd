import type { Control } from '@/circuit/player/panel';
import type { Hit, Subject } from './pick';

export interface BoardActions {
  toggle(control: number): void;
  hold(control: number, down: boolean): void;
  inspect(subject: Subject | undefined): void;
}

const MAX_CLICK_DRIFT_PIXELS = 6;
const HOVER_DELAY_MS = 50;
const SLACK_PIXELS = { mouse: 2, finger: 8 };

/**
 * A switch flips on a click, so a drag that starts on it still turns the camera. A button is down while it is held.
 * Whatever the pointer rests on or taps is inspected.
 */
export function watchPointer(
  canvas: HTMLCanvasElement,
  controls: readonly Control[],
  hitAt: (event: PointerEvent, slackPixels: number) => Hit | undefined,
  actions: BoardActions,
  signal: AbortSignal,
): void {
  const presses = new Map<number, { control: number | undefined; start: PointerEvent }>();
  const options = { signal, capture: true };
  const isHeld = (control: number | undefined): control is number =>
    control !== undefined && controls[control]!.kind !== 'switch';
  let hoverTimer: ReturnType<typeof setTimeout> | undefined;

  /** A wire that is only near the pointer does not hide a control that is under it. */
  const inspect = (event: PointerEvent) => {
    const exact = hitAt(event, 0);
    const onControl = exact?.control !== undefined;
    const hit = onControl ? exact : hitAt(event, SLACK_PIXELS[event.pointerType === 'touch' ? 'finger' : 'mouse']);
    canvas.style.cursor = onControl ? 'pointer' : '';
    actions.inspect(hit?.subject);
  };

  const press = (event: PointerEvent) => {
    clearTimeout(hoverTimer);
    if (event.button !== 0) return;
    const control = controls.length > 0 ? hitAt(event, 0)?.control : undefined;
    presses.set(event.pointerId, { control, start: event });
    if (!isHeld(control)) return;
    event.stopImmediatePropagation();
    canvas.setPointerCapture(event.pointerId);
    actions.hold(control, true);
  };

  const release = (event: PointerEvent) => {
    const pressed = presses.get(event.pointerId);
    if (!pressed) return;
    presses.delete(event.pointerId);
    const { control, start } = pressed;
    if (isHeld(control)) actions.hold(control, false);
    const drift = Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY);
    if (event.type !== 'pointerup' || drift > MAX_CLICK_DRIFT_PIXELS) return;
    if (control !== undefined && !isHeld(control)) actions.toggle(control);
    inspect(event);
  };

  const hover = (event: PointerEvent) => {
    clearTimeout(hoverTimer);
    if (event.buttons !== 0 || event.pointerType === 'touch') return;
    if (event.type === 'pointerleave') actions.inspect(undefined);
    else hoverTimer = setTimeout(() => inspect(event), HOVER_DELAY_MS);
  };

  canvas.addEventListener('pointerdown', press, options);
  canvas.addEventListener('pointerup', release, options);
  canvas.addEventListener('pointercancel', release, options);
  canvas.addEventListener('pointermove', hover, options);
  canvas.addEventListener('pointerleave', hover, options);
  signal.addEventListener('abort', () => clearTimeout(hoverTimer));
}
