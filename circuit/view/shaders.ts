import { SIGNAL_COLORS, STYLE } from './boxes';

// Colours stay in sRGB throughout, so that a face in full light shows exactly the colour that its builder chose.

export const TEXTURE_WIDTH = 2048;

/** The attributes are the fields of a box, in the order that boxes.ts gives. */
const BOX_INPUTS = /* glsl */ `
  attribute vec4 centerAndColor;
  attribute vec4 sizeAndSlot;
  attribute vec4 rotation;
  attribute vec2 styleAndControl;
  uniform highp usampler2D states;

  uint lookUp(highp usampler2D table, int index) {
    return texelFetch(table, ivec2(index % ${TEXTURE_WIDTH}, index / ${TEXTURE_WIDTH}), 0).r;
  }
  int boxState() { return int(lookUp(states, int(sizeAndSlot.w))); }
  vec3 turn(vec3 v) { return v + 2.0 * cross(rotation.xyz, cross(rotation.xyz, v) + rotation.w * v); }
  vec3 unpackColor(uint rgb) { return vec3(rgb >> 16, (rgb >> 8) & 255u, rgb & 255u) / 255.0; }
`;

const PLACE_CORNER = /* glsl */ `
  vec4 placeCorner(int style, int state, inout vec3 facing) {
    vec3 size = sizeAndSlot.xyz;
    vec3 corner = position * size;
    if (style == ${STYLE.lever}) {
      float angle = state == 1 ? 0.6 : -0.6;
      mat2 tilt = mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
      corner.yz = tilt * (corner.yz + vec2(0.5 * size.y, 0.0)) - vec2(0.5 * size.y + 0.09, 0.0);
      facing.yz = tilt * facing.yz;
    }
    if (style == ${STYLE.cap} && state == 1) corner.y -= 0.75 * size.y;
    facing = mat3(modelMatrix) * turn(facing);
    return modelMatrix * vec4(centerAndColor.xyz + turn(corner), 1.0);
  }
`;

const SUNLIGHT = /* glsl */ `
  uniform highp sampler2DShadow shadowMap;
  uniform float shadowTexel;

  float sunlight(vec3 at) {
    vec2 a = vec2(1.2, 0.4) * shadowTexel, b = vec2(-a.y, a.x);
    if (any(greaterThan(abs(at.xy - 0.5), vec2(0.5)))) return 1.0;
    at.z = min(at.z, 0.9999);
    return 0.25 * (texture(shadowMap, at + vec3(a, 0.0)) + texture(shadowMap, at - vec3(a, 0.0))
      + texture(shadowMap, at + vec3(b, 0.0)) + texture(shadowMap, at - vec3(b, 0.0)));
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
    uniform highp usampler2D palettes;
    uniform mat4 shadowMatrix;
    uniform float shadowOffset;
    uniform vec3 toSun;
    flat varying vec3 shadedColor;
    flat varying vec3 sunColor;
    flat varying vec3 faceSizeAndGrid;
    varying vec2 onFace;
    varying vec3 inShadowMap;

    void main() {
      int style = int(styleAndControl.x);
      int state = boxState();
      vec3 facing = normal;
      vec4 world = placeCorner(style, state, facing);
      gl_Position = projectionMatrix * viewMatrix * world;

      vec3 color = unpackColor(uint(centerAndColor.w));
      float glow = 0.0;
      if (style == ${STYLE.display}) {
        color = unpackColor(lookUp(palettes, int(centerAndColor.w) + state));
        glow = state > 0 ? 0.75 : 0.0;
      } else if (style == ${STYLE.signal} || (style == ${STYLE.speaker} && state == 1)) {
        color = unpackColor(state == 1 ? ${SIGNAL_COLORS.on}u : ${SIGNAL_COLORS.off}u);
        glow = 0.65 * float(state);
      } else if (style >= ${STYLE.lever} && state == 1) {
        color = min(color * 1.3 + 0.08, 1.0);
        glow = 0.5;
      }
      // Light from the sky, and some from the viewer, so that no side of a board is ever dark.
      float headlight = max((viewMatrix * vec4(facing, 0.0)).z, 0.0);
      float ambient = 0.6 + 0.07 * facing.y + 0.13 * headlight;
      shadedColor = color * mix(ambient, 1.0, glow) + 0.025 * ambient;
      sunColor = color * 0.28 * max(dot(facing, toSun), 0.0) * (1.0 - glow);
      inShadowMap = (shadowMatrix * (world + vec4(facing * shadowOffset, 0.0))).xyz;

      vec3 size = sizeAndSlot.xyz;
      vec3 fromCorner = (position + 0.5) * size;
      onFace = normal.y != 0.0 ? fromCorner.xz : normal.x != 0.0 ? fromCorner.yz : fromCorner.xy;
      faceSizeAndGrid.xy = normal.y != 0.0 ? size.xz : normal.x != 0.0 ? size.yz : size.xy;
      faceSizeAndGrid.z = float(style == ${STYLE.board} && normal.y != 0.0);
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

/** Draws each box in the colour that spells its control's number. It also serves where only depth is wanted. */
export const ID_SHADER = {
  vertexShader: /* glsl */ `
    ${BOX_INPUTS}
    ${PLACE_CORNER}
    flat varying vec3 id;

    void main() {
      vec3 facing = normal;
      id = unpackColor(uint(styleAndControl.y));
      gl_Position = projectionMatrix * viewMatrix * placeCorner(int(styleAndControl.x), boxState(), facing);
    }
  `,
  fragmentShader: /* glsl */ `
    flat varying vec3 id;
    void main() { gl_FragColor = vec4(id, 1.0); }
  `,
};

/** A soft ribbon along each live wire, turned to the camera: a glow for the cost of two triangles. */
export const GLOW_SHADER = {
  vertexShader: /* glsl */ `
    ${BOX_INPUTS}
    flat varying vec3 color;
    varying float across;

    void main() {
      vec3 along = mat3(modelViewMatrix) * turn(vec3(0.0, 0.0, 1.0));
      vec3 end = (modelViewMatrix * vec4(centerAndColor.xyz, 1.0)).xyz + along * position.y * sizeAndSlot.z;
      vec3 sideways = normalize(cross(end, along));
      color = unpackColor(${SIGNAL_COLORS.on}u);
      across = 2.0 * position.x;
      gl_Position = boxState() == 1 ? projectionMatrix * vec4(end + 0.34 * across * sideways, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
    }
  `,
  fragmentShader: /* glsl */ `
    flat varying vec3 color;
    varying float across;
    void main() {
      float near = 1.0 - abs(across);
      gl_FragColor = vec4(color, 0.55 * near * near);
    }
  `,
};

/** Only grey lines and a shadow: the page shows through, so the floor suits any theme. */
export const FLOOR_SHADER = {
  vertexShader: /* glsl */ `
    uniform mat4 shadowMatrix;
    varying vec2 onFloor;
    varying vec2 fromMiddle;
    varying vec3 inShadowMap;

    void main() {
      vec4 world = modelMatrix * vec4(position, 1.0);
      onFloor = world.xz;
      fromMiddle = 2.0 * uv - 1.0;
      inShadowMap = (shadowMatrix * world).xyz;
      gl_Position = projectionMatrix * viewMatrix * world;
    }
  `,
  fragmentShader: /* glsl */ `
    ${SUNLIGHT}
    ${GRID_LINES}
    uniform float cellTiles;
    varying vec2 onFloor;
    varying vec2 fromMiddle;
    varying vec3 inShadowMap;

    void main() {
      float line = 0.22 * gridLines(onFloor / cellTiles, 0.02) * (1.0 - smoothstep(0.2, 1.0, length(fromMiddle)));
      float shadow = 0.16 * (1.0 - sunlight(inShadowMap));
      gl_FragColor = vec4(vec3(0.55 * line / max(line + shadow, 0.001)), line + shadow);
    }
  `,
};
