import type { Control } from '@/circuit/player/panel';

export interface ControlActions {
  toggle(control: number): void;
  hold(control: number, down: boolean): void;
}

const MAX_CLICK_DRIFT_PIXELS = 6;
const HOVER_DELAY_MS = 60;

/** A switch flips on a click, so a drag that starts on it still turns the camera. A button is down while it is held. */
export function watchPointer(
  canvas: HTMLCanvasElement,
  controls: readonly Control[],
  controlAt: (event: PointerEvent) => number | undefined,
  actions: ControlActions,
  signal: AbortSignal,
): void {
  const presses = new Map<number, { control: number; start: PointerEvent }>();
  const options = { signal, capture: true };
  let hoverTimer: ReturnType<typeof setTimeout> | undefined;

  const press = (event: PointerEvent) => {
    const control = event.button === 0 ? controlAt(event) : undefined;
    if (control === undefined) return;
    presses.set(event.pointerId, { control, start: event });
    if (controls[control]!.kind === 'switch') return;
    event.stopImmediatePropagation();
    canvas.setPointerCapture(event.pointerId);
    actions.hold(control, true);
  };

  const release = (event: PointerEvent) => {
    const pressed = presses.get(event.pointerId);
    if (!pressed) return;
    presses.delete(event.pointerId);
    const { control, start } = pressed;
    const drift = Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY);
    if (controls[control]!.kind !== 'switch') actions.hold(control, false);
    else if (event.type === 'pointerup' && drift <= MAX_CLICK_DRIFT_PIXELS) actions.toggle(control);
  };

  // Picking waits for the graphics card, so it is done only once the pointer rests.
  const hover = (event: PointerEvent) => {
    clearTimeout(hoverTimer);
    if (event.buttons !== 0) return;
    hoverTimer = setTimeout(() => {
      canvas.style.cursor = controlAt(event) === undefined ? '' : 'pointer';
    }, HOVER_DELAY_MS);
  };

  canvas.addEventListener('pointerdown', press, options);
  canvas.addEventListener('pointerup', release, options);
  canvas.addEventListener('pointercancel', release, options);
  canvas.addEventListener('pointermove', hover, options);
  signal.addEventListener('abort', () => clearTimeout(hoverTimer));
}
