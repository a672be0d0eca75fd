import { STYLE } from './boxes';
import { BOX_INPUTS, SUNLIGHT } from './shader-parts';

/** At most three faces of a box can be seen, so it has three quads, each put on the camera's side. */
const PLACE_CORNER = /* glsl */ `
  struct Corner { vec4 world; vec3 facing; vec2 onFace; vec2 faceSize; };

  Corner placeCorner(Box box, int axis) {
    mat3 order = axis == 0 ? mat3(0, 1, 0, 0, 0, 1, 1, 0, 0) : axis == 1 ? mat3(0, 0, 1, 1, 0, 0, 0, 1, 0) : mat3(1.0);
    mat3 axes = box.axes * order;
    vec3 size = box.size * order;
    vec3 toCamera = isOrthographic ? vec3(0, 0, 1) * mat3(viewMatrix) : cameraPosition - box.center;
    float side = dot(toCamera, axes[2]) < 0.0 ? -1.0 : 1.0;
    // Turning the quad over with its side keeps its winding.
    vec3 unit = vec3(quadCorner(), 0.5) * vec3(side, 1.0, side);
    return Corner(vec4(box.center + axes * (unit * size), 1.0), side * axes[2], (unit.xy + 0.5) * size.xy, size.xy);
  }
`;

const LIGHTING = /* glsl */ `
  uniform highp usampler2D palettes;
  uniform vec3 toSun;

  // The colour of a face in the shade, and what the sun adds to it.
  void light(Box box, vec3 facing, out vec3 shaded, out vec3 sunny) {
    int style = box.style, state = box.state;
    vec3 color = unpackColor(uint(box.color));
    float glow = 0.0;
    if (style == ${STYLE.display}) {
      color = unpackColor(lookUp(palettes, box.color + state));
      glow = state > 0 ? 0.85 : 0.0;
    } else if (style == ${STYLE.signal} || (style == ${STYLE.speaker} && state == 1)) {
      color = state == 1 ? onColor : offColor;
      glow = 0.65 * float(state);
    } else if (style >= ${STYLE.lever} && state == 1) {
      color = min(color * 1.3 + 0.08, 1.0);
      glow = 0.5;
    }
    // Light from the sky, and some from the viewer, so that no side of a board is ever dark.
    float headlight = max((viewMatrix * vec4(facing, 0.0)).z, 0.0);
    float ambient = 0.6 + 0.07 * facing.y + 0.13 * headlight;
    shaded = color * mix(ambient, 1.0, glow) + 0.025 * ambient * (1.0 - glow);
    sunny = color * 0.28 * max(dot(facing, toSun), 0.0) * (1.0 - glow);
  }
`;

/** How much of a pixel the lines at whole numbers cover. They fade out before they are close enough to shimmer. */
const GRID_LINES = /* glsl */ `
  float gridLines(vec2 at, float width) {
    vec2 pixel = fwidth(at);
    vec2 cover = clamp((0.5 * width - abs(fract(at + 0.5) - 0.5)) / pixel + 0.5, 0.0, 1.0);
    return max(cover.x, cover.y) * (1.0 - smoothstep(0.12, 0.4, max(pixel.x, pixel.y)));
  }
`;

export const BOX_SHADER = {
  vertexShader: /* glsl */ `
    ${BOX_INPUTS}
    ${PLACE_CORNER}
    ${LIGHTING}
    uniform mat4 shadowMatrix;
    uniform float shadowOffset;
    flat varying vec3 shadedColor;
    flat varying vec3 sunColor;
    flat varying vec3 faceSizeAndGrid;
    varying vec2 onFace;
    varying vec3 inShadowMap;

    void main() {
      Box box = readBox();
      Corner corner = placeCorner(box, int(position.y));
      gl_Position = projectionMatrix * (viewMatrix * corner.world);
      light(box, corner.facing, shadedColor, sunColor);
      inShadowMap = (shadowMatrix * (corner.world + vec4(corner.facing * shadowOffset, 0.0))).xyz;
      onFace = corner.onFace;
      faceSizeAndGrid = vec3(corner.faceSize, box.style == ${STYLE.board} && position.y == 1.0);
    }
  `,
  fragmentShader: /* glsl */ `
    ${SUNLIGHT}
    ${GRID_LINES}
    flat varying vec3 shadedColor;
    flat varying vec3 sunColor;
    flat varying vec3 faceSizeAndGrid;
    varying vec2 onFace;
    varying vec3 inShadowMap;

    void main() {
      vec3 color = shadedColor + sunColor * sunlight(inShadowMap);
      color *= 1.0 - 0.22 * faceSizeAndGrid.z * gridLines(onFace, 0.06);
      // A darker rim keeps neighbours of one colour apart.
      vec2 toEdge = min(onFace, faceSizeAndGrid.xy - onFace);
      color *= mix(0.84, 1.0, smoothstep(0.0, 0.045, min(toEdge.x, toEdge.y)));
      gl_FragColor = vec4(color, 1.0);
    }
  `,
};

/** A box of a pixel or two: only the face that shows most, with the area and mean colour of all three. */
export const FACE_SHADER = {
  vertexShader: /* glsl */ `
    ${BOX_INPUTS}
    ${PLACE_CORNER}
    ${LIGHTING}
    flat varying vec3 color;

    void main() {
      Box box = readBox();
      vec3 facing = ((cameraPosition - box.center) * box.axes) * box.size.yzx * box.size.zxy;
      vec3 shown = abs(facing);
      float area = shown.x + shown.y + shown.z + 1e-9;
      int axis = shown.y >= max(shown.x, shown.z) ? 1 : shown.x > shown.z ? 0 : 2;
      box.size *= mix(vec3(sqrt(area / (shown[axis] + 1e-9))), vec3(1.0), mat3(1.0)[axis]);
      gl_Position = projectionMatrix * (viewMatrix * placeCorner(box, axis).world);
      vec3 shaded, sunny;
      light(box, box.axes * facing / area, shaded, sunny);
      color = shaded + sunny;
    }
  `,
  fragmentShader: /* glsl */ `
    flat varying vec3 color;
    void main() { gl_FragColor = vec4(color, 1.0); }
  `,
};

export const DEPTH_SHADER = {
  vertexShader: /* glsl */ `
    ${BOX_INPUTS}
    ${PLACE_CORNER}
    void main() { gl_Position = projectionMatrix * (viewMatrix * placeCorner(readBox(), int(position.y)).world); }
  `,
  fragmentShader: 'void main() { gl_FragColor = vec4(1.0); }',
};

/** Bright edges and a tint, through which the box's own colour shows. */
export const OUTLINE_SHADER = {
  vertexShader: /* glsl */ `
    ${BOX_INPUTS}
    ${PLACE_CORNER}
    flat varying vec2 faceSize;
    varying vec2 onFace;

    void main() {
      Box box = readBox();
      if (box.size.x > 0.0) box.size += 2.0 * tilesPerPixel(box.center);
      Corner corner = placeCorner(box, int(position.y));
      gl_Position = projectionMatrix * (viewMatrix * corner.world);
      onFace = corner.onFace;
      faceSize = corner.faceSize;
    }
  `,
  fragmentShader: /* glsl */ `
    uniform vec3 highlightColor;
    flat varying vec2 faceSize;
    varying vec2 onFace;

    void main() {
      vec2 toEdge = min(onFace, faceSize - onFace) / fwidth(onFace);
      gl_FragColor = vec4(highlightColor, mix(1.0, 0.14, smoothstep(0.5, 1.7, min(toEdge.x, toEdge.y))));
    }
  `,
};
