import { type IUniform, Mesh, NoBlending, PlaneGeometry, ShaderMaterial, type Texture, Vector2, Vector4 } from 'three';
import type { Floor } from '@/circuit/open/world-settings';
import { channelsOf } from './color-schemes';
import { SUNLIGHT } from './shader-parts';

/** For a board that has no world: two faint greys, through which the page shows, so that they suit any theme. */
const PLAIN_OPACITIES = [0.1, 0.2];
const PLAIN_CELL_TILES = 8;

const SHADER = {
  vertexShader: /* glsl */ `
    varying vec3 sight;

    void main() {
      sight = vec3(position.x / projectionMatrix[0][0], position.y / projectionMatrix[1][1], -1.0) * mat3(viewMatrix);
      gl_Position = vec4(position.xy, 0.0, 1.0);
    }
  `,
  fragmentShader: /* glsl */ `
    ${SUNLIGHT}
    uniform sampler2D picture;
    uniform mat4 shadowMatrix;
    uniform vec4 floorColors[2];
    uniform vec2 cellTiles;
    uniform float floorY;
    varying vec3 sight;

    // The share of the second colour in a pixel that spans so many cells. It is a half well before cells could shimmer.
    float checker(vec2 at, vec2 span) {
      vec2 wave = (abs(fract(0.5 * (at - 0.5 * span)) - 0.5) - abs(fract(0.5 * (at + 0.5 * span)) - 0.5)) * 2.0 / span;
      return 0.5 - 0.5 * wave.x * wave.y * (1.0 - smoothstep(0.05, 0.5, max(span.x, span.y)));
    }

    void main() {
      vec4 board = texelFetch(picture, ivec2(gl_FragCoord.xy), 0);
      float height = cameraPosition.y - floorY;
      vec3 onFloor = cameraPosition + sight * height / max(-sight.y, 1e-6);
      vec2 cell = vec2(onFloor.x, -onFloor.z) / cellTiles;
      vec2 span = fwidth(cell) + 1e-4;
      // Seen only from above, so that the underside of a board can be looked at.
      float belowHorizon = height > 0.0 ? clamp(-sight.y / (fwidth(sight.y) + 1e-9), 0.0, 1.0) : 0.0;
      gl_FragColor = board;
      if (board.a == 1.0 || belowHorizon == 0.0) return;
      vec4 ground = mix(floorColors[0], floorColors[1], checker(cell, span));
      ground = mix(ground, vec4(0.0, 0.0, 0.0, 1.0), 0.18 * (1.0 - sunlight((shadowMatrix * vec4(onFloor, 1.0)).xyz)));
      gl_FragColor += (1.0 - board.a) * belowHorizon * ground;
    }
  `,
};

/** Fills the canvas with the `picture` of a board, over a checkerboard that has no edge. Colours are premultiplied. */
export function createBackdrop(
  picture: Texture,
  floor: Floor | undefined,
  floorY: number,
  sunUniforms: Record<string, IUniform>,
): Mesh {
  const colors = floor
    ? [floor.colorA, floor.colorB].map((color) => new Vector4(...channelsOf(color), 1))
    : PLAIN_OPACITIES.map((opacity) => new Vector4(0.5, 0.5, 0.52, 1).multiplyScalar(opacity));
  const uniforms = {
    ...sunUniforms,
    picture: { value: picture },
    floorColors: { value: colors },
    cellTiles: { value: new Vector2(floor?.cellSizeX ?? PLAIN_CELL_TILES, floor?.cellSizeZ ?? PLAIN_CELL_TILES) },
    floorY: { value: floorY },
  };
  const material = new ShaderMaterial({ ...SHADER, uniforms, blending: NoBlending, depthTest: false });
  const mesh = new Mesh(new PlaneGeometry(2, 2), material);
  mesh.frustumCulled = false;
  return mesh;
}
