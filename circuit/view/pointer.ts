import type { Control } from '@/circuit/player/panel';
import type { Hit, Subject } from './pick';

export interface BoardActions {
  toggle(control: number): void;
  hold(control: number, down: boolean): void;
  inspect(subject: Subject | undefined): void;
  select(subject: Subject | undefined): void;
}

const MAX_CLICK_DRIFT_PIXELS = 6;
const HOVER_DELAY_MS = 50;
const SLACK_PIXELS = { mouse: 2, finger: 8 };

/**
 * A switch flips on a click, so a drag that starts on it still turns the camera. A button is down while it is held.
 * Whatever the pointer rests on or taps is inspected, and a click on anything but a control selects it.
 */
export function watchPointer(
  canvas: HTMLCanvasElement,
  controls: readonly Control[],
  hitAt: (event: PointerEvent, slackPixels: number) => Hit | undefined,
  actions: BoardActions,
  signal: AbortSignal,
): void {
  const presses = new Map<number, { control: number | undefined; start: PointerEvent; isClick: boolean }>();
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
    return hit?.subject;
  };

  const press = (event: PointerEvent) => {
    clearTimeout(hoverTimer);
    if (event.button !== 0) return;
    const control = controls.length > 0 ? hitAt(event, 0)?.control : undefined;
    if (isHeld(control)) {
      event.stopImmediatePropagation();
      canvas.setPointerCapture(event.pointerId);
      actions.hold(control, true);
    }
    // Two fingers on the camera are a pinch, even if one of them rests.
    const pinching = isHeld(control) ? [] : [...presses.values()].filter((other) => !isHeld(other.control));
    for (const other of pinching) other.isClick = false;
    presses.set(event.pointerId, { control, start: event, isClick: pinching.length === 0 });
  };

  const drag = ({ pointerId, clientX, clientY }: PointerEvent) => {
    const pressed = presses.get(pointerId);
    if (!pressed) return;
    pressed.isClick &&=
      Math.hypot(clientX - pressed.start.clientX, clientY - pressed.start.clientY) <= MAX_CLICK_DRIFT_PIXELS;
  };

  const letGo = (pointerId: number) => {
    const control = presses.get(pointerId)?.control;
    presses.delete(pointerId);
    if (isHeld(control)) actions.hold(control, false);
  };

  const release = (event: PointerEvent) => {
    const { control, isClick } = presses.get(event.pointerId) ?? {};
    letGo(event.pointerId);
    if (!isClick) return;
    if (control !== undefined && !isHeld(control)) actions.toggle(control);
    const subject = inspect(event);
    if (control === undefined) actions.select(subject);
  };

  const hover = (event: PointerEvent) => {
    clearTimeout(hoverTimer);
    if (event.buttons !== 0 || event.pointerType === 'touch') return;
    if (event.type === 'pointerleave') actions.inspect(undefined);
    else hoverTimer = setTimeout(() => inspect(event), HOVER_DELAY_MS);
  };

  canvas.addEventListener('pointerdown', press, options);
  canvas.addEventListener('pointerup', release, options);
  canvas.addEventListener('pointercancel', ({ pointerId }) => letGo(pointerId), options);
  canvas.addEventListener('pointermove', drag, options);
  canvas.addEventListener('pointermove', hover, options);
  canvas.addEventListener('pointerleave', hover, options);
  const letAllGo = () => {
    clearTimeout(hoverTimer);
    for (const pointerId of presses.keys()) letGo(pointerId);
  };
  // A tab that is left while a button is held never hears the release.
  addEventListener('blur', letAllGo, { signal });
  signal.addEventListener('abort', letAllGo);
}
