import { type Box3, MathUtils, PerspectiveCamera, Sphere, Vector2, Vector3 } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';

const FIELD_OF_VIEW_DEGREES = 32;
/** The share of the picture that a fitted board may fill. */
const FILL = 0.92;
const MIN_DISTANCE_TILES = 1.5;
/** From here a part and its neighbours can be made out. */
const CLOSE_TILES = 18;
export const ZOOM_STEP = 1.4;
/** What one press of an arrow key does. */
const PAN_PIXELS = 40;
const TURN_RADIANS = Math.PI / 24;
const ARROWS: Record<string, [left: number, up: number]> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
/** Turns of the wheel that follow each other within this are one gesture. */
const WHEEL_GESTURE_MS = 250;

interface RigHost {
  /** How far away the board is at a point of the canvas, if it is there at all. */
  distanceAt(point: Vector2): number | undefined;
  moved(): void;
}

/** A camera that orbits, pans and zooms by mouse, touch and keyboard. */
export class CameraRig {
  readonly camera = new PerspectiveCamera(FIELD_OF_VIEW_DEGREES);
  private readonly orbit: OrbitControls;
  private readonly sphere: Sphere;
  /** Until the visitor moves the camera, the board is kept fitted as the canvas changes shape. */
  private fitted = true;
  private lastWheelMs = -Infinity;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly bounds: Box3,
    private readonly toViewer: Vector3,
    private readonly host: RigHost,
  ) {
    this.sphere = bounds.getBoundingSphere(new Sphere());
    this.orbit = new OrbitControls(this.camera, canvas);
    this.orbit.zoomToCursor = true;
    this.orbit.zoomSpeed = 1.5;
    this.orbit.minDistance = MIN_DISTANCE_TILES;
    this.orbit.maxDistance = 30 * this.sphere.radius + 20;
    this.orbit.addEventListener('change', () => {
      this.fitted = false;
      this.moved();
    });
    canvas.addEventListener('wheel', (event) => this.beforeWheel(event), { capture: true, passive: true });
  }

  /** From -1 to 1, across and up the canvas. */
  pointOf({ clientX, clientY }: MouseEvent): Vector2 {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    return new Vector2((2 * (clientX - left)) / width - 1, 1 - (2 * (clientY - top)) / height);
  }

  /** Returns whether the key is one of the camera's. */
  obeyKey({ key, shiftKey, ctrlKey, altKey, metaKey }: KeyboardEvent): boolean {
    const arrow = ARROWS[key];
    // The browser's own shortcuts stay its own.
    if (altKey || metaKey || (ctrlKey && !arrow)) return false;
    if (arrow && shiftKey) {
      this.orbit.rotateLeft(TURN_RADIANS * arrow[0]);
      this.orbit.rotateUp(TURN_RADIANS * arrow[1]);
    } else if (arrow) this.orbit.pan(PAN_PIXELS * arrow[0], PAN_PIXELS * arrow[1]);
    else if (key === '+' || key === '=') this.zoom(ZOOM_STEP);
    else if (key === '-' || key === '_') this.zoom(1 / ZOOM_STEP);
    else if (key === 'Home') this.fit();
    else return false;
    return true;
  }

  setAspect(aspect: number): void {
    this.camera.aspect = aspect;
    if (this.fitted) this.fit();
    else this.moved();
  }

  fit(): void {
    const { camera, toViewer: back, bounds, sphere } = this;
    const right = new Vector3().crossVectors(camera.up, back).normalize();
    const up = new Vector3().crossVectors(back, right);
    const corners = Array.from({ length: 8 }, (_, corner) => {
      const end = (bit: number) => (corner & bit ? bounds.max : bounds.min);
      return new Vector3(end(1).x, end(2).y, end(4).z).sub(sphere.center);
    });
    // Each pair of opposite planes of the view closes in on the corners. They meet where the camera must be.
    const closeIn = (axis: Vector3, slope: number) => {
      const reach = (sign: number) => Math.max(...corners.map((at) => sign * at.dot(axis) + slope * at.dot(back)));
      return { shift: (reach(1) - reach(-1)) / 2, distance: (reach(1) + reach(-1)) / (2 * slope) };
    };
    const slope = FILL * Math.tan(MathUtils.degToRad(FIELD_OF_VIEW_DEGREES / 2));
    const [across, upward] = [closeIn(right, slope * camera.aspect), closeIn(up, slope)];
    this.orbit.target.copy(sphere.center).addScaledVector(right, across.shift).addScaledVector(up, upward.shift);
    camera.position.copy(this.orbit.target).addScaledVector(back, Math.max(across.distance, upward.distance, 10));
    this.orbit.update();
    this.fitted = true;
    this.moved();
  }

  /** Where the camera is, and the point that it looks at. Undefined while it is fitted, which suits any canvas. */
  get pose(): number[] | undefined {
    const coordinates = [...this.camera.position, ...this.orbit.target];
    return this.fitted ? undefined : coordinates.map((tiles) => Math.round(1000 * tiles) / 1000);
  }

  moveTo(pose: number[]): void {
    this.camera.position.fromArray(pose);
    this.orbit.target.fromArray(pose, 3);
    this.orbit.update();
  }

  /** Goes close to a point, and keeps looking the same way. */
  closeIn(point: Vector3): void {
    const from = this.camera.getWorldDirection(new Vector3()).multiplyScalar(-CLOSE_TILES).add(point);
    this.moveTo([...from, ...point]);
  }

  /** A factor above 1 goes closer. */
  zoom(factor: number): void {
    this.aimAt(new Vector2());
    this.orbit.dollyOut(factor);
  }

  dispose(): void {
    this.orbit.dispose();
  }

  private beforeWheel(event: WheelEvent): void {
    if (event.timeStamp - this.lastWheelMs > WHEEL_GESTURE_MS) this.aimAt(this.pointOf(event));
    this.lastWheelMs = event.timeStamp;
  }

  /** Puts the pivot as deep as the board is at `point`, so that zooming neither stops short of it nor passes through. */
  private aimAt(point: Vector2): void {
    const distance = this.host.distanceAt(point);
    if (distance === undefined) return;
    const ahead = this.camera.getWorldDirection(this.orbit.target);
    ahead.multiplyScalar(Math.max(MIN_DISTANCE_TILES, distance)).add(this.camera.position);
  }

  /** The depth range follows the camera, so that a wire and a whole world are both drawn without flicker. */
  private moved(): void {
    const { camera, sphere } = this;
    camera.far = camera.position.distanceTo(sphere.center) + 4 * sphere.radius + 10;
    camera.near = Math.max(0.2, camera.far / 20_000, this.bounds.distanceToPoint(camera.position) / 4);
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
    this.host.moved();
  }
}
