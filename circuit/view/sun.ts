import {
  type Box3,
  DepthTexture,
  LessEqualCompare,
  LinearFilter,
  Matrix4,
  OrthographicCamera,
  RedFormat,
  Sphere,
  Vector3,
  WebGLRenderTarget,
} from 'three';

const SHADOW_PIXELS = 2048;
/** On a small board a pixel of the shadow map would be a hair's width, and shadows would be hard. */
const MIN_BLUR_TILES = 0.05;

/** One light, from above the viewer's left shoulder. Parts stay where they are, so its shadows are drawn once. */
export class Sun {
  readonly camera: OrthographicCamera;
  readonly shadows: WebGLRenderTarget;
  readonly uniforms;

  constructor(bounds: Box3, toViewer: Vector3) {
    const { center, radius } = bounds.clone().expandByScalar(1).getBoundingSphere(new Sphere());
    const toSun = toViewer.clone().applyAxisAngle(new Vector3(0, 1, 0), -1);
    toSun.setY(toSun.y + 0.4).normalize();
    this.camera = new OrthographicCamera(-radius, radius, radius, -radius, 0, 2 * radius);
    this.camera.position.copy(center).addScaledVector(toSun, radius);
    this.camera.lookAt(center);
    this.camera.updateMatrixWorld();

    const pixels = Math.min(SHADOW_PIXELS, Math.ceil((2 * radius) / MIN_BLUR_TILES));
    const depthTexture = new DepthTexture(pixels, pixels);
    depthTexture.compareFunction = LessEqualCompare;
    depthTexture.minFilter = LinearFilter;
    depthTexture.magFilter = LinearFilter;
    this.shadows = new WebGLRenderTarget(pixels, pixels, { depthTexture, format: RedFormat });

    const shadowMatrix = new Matrix4()
      .makeScale(0.5, 0.5, 0.5)
      .setPosition(0.5, 0.5, 0.5)
      .multiply(this.camera.projectionMatrix)
      .multiply(this.camera.matrixWorldInverse);
    this.uniforms = {
      toSun: { value: toSun },
      shadowMap: { value: depthTexture },
      shadowMatrix: { value: shadowMatrix },
      shadowTexel: { value: 1 / pixels },
      /** Lifts a face's samples clear of its own depth. */
      shadowOffset: { value: (2.5 * 2 * radius) / pixels },
    };
  }
}
