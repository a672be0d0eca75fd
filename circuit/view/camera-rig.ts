import { type Box3, MathUtils, PerspectiveCamera, Sphere, Vector3 } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';

const FIELD_OF_VIEW_DEGREES = 32;
/** The share of the picture that a fitted board may fill. */
const FILL = 0.92;

/** A camera that orbits, pans and zooms by mouse, touch and keyboard. */
export class CameraRig {
  readonly camera = new PerspectiveCamera(FIELD_OF_VIEW_DEGREES);
  private readonly orbit: OrbitControls;
  private readonly sphere: Sphere;
  /** Until the visitor moves the camera, the board is kept fitted as the canvas changes shape. */
  private fitted = true;

  constructor(
    canvas: HTMLCanvasElement,
    private readonly bounds: Box3,
    private readonly toViewer: Vector3,
    private readonly onMove: () => void,
  ) {
    this.sphere = bounds.getBoundingSphere(new Sphere());
    this.orbit = new OrbitControls(this.camera, canvas);
    this.orbit.zoomToCursor = true;
    this.orbit.zoomSpeed = 1.5;
    this.orbit.keyPanSpeed = 30;
    this.orbit.keyRotateSpeed = 15;
    this.orbit.minDistance = 1.5;
    this.orbit.maxDistance = 30 * this.sphere.radius + 20;
    this.orbit.addEventListener('change', () => {
      this.fitted = false;
      this.moved();
    });
  }

  /** The arrow keys pan, and with Shift they orbit. */
  listenToKeys(element: HTMLElement): void {
    this.orbit.listenToKeyEvents(element);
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

  /** A factor above 1 goes closer. */
  zoom(factor: number): void {
    this.camera.position.lerp(this.orbit.target, 1 - 1 / factor);
    this.orbit.update();
  }

  dispose(): void {
    this.orbit.dispose();
  }

  /** The depth range follows the camera, so that a wire and a whole world are both drawn without flicker. */
  private moved(): void {
    const { camera, sphere } = this;
    camera.far = camera.position.distanceTo(sphere.center) + 4 * sphere.radius + 10;
    camera.near = Math.max(0.2, camera.far / 20_000, this.bounds.distanceToPoint(camera.position) / 4);
    camera.updateProjectionMatrix();
    this.onMove();
  }
}
