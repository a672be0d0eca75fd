import { SIGNAL_COLORS, STYLE } from './boxes';

// Colours stay in sRGB throughout, so that a face in full light shows exactly the colour that its builder chose.

export const TEXTURE_WIDTH = 2048;

/** boxes.ts gives the fields of a box, and chunk-mesh.ts what `position` means. */
const BOX_INPUTS = /* glsl */ `
  uniform highp sampler2D boxes;
  uniform highp usampler2D states;

  struct Box { vec3 center; vec3 size; mat3 axes; int color; int style; int control; int state; };

  uint lookUp(highp usampler2D table, int index) {
    return texelFetch(table, ivec2(index % ${TEXTURE_WIDTH}, index / ${TEXTURE_WIDTH}), 0).r;
  }
  vec3 unpackColor(uint rgb) { return vec3(rgb >> 16, (rgb >> 8) & 255u, rgb & 255u) / 255.0; }
  vec3 turn(vec4 q, vec3 v) { return v + 2.0 * cross(q.xyz, cross(q.xyz, v) + q.w * v); }
  vec4 texel(int index) { return texelFetch(boxes, ivec2(4 * int(position.x) + index, gl_InstanceID), 0); }
  vec2 quadCorner() { return vec2(int(position.z) & 1, int(position.z) >> 1) - 0.5; }

  // In the world, with a handle moved to where its control is.
  Box readBox() {
    vec4 a = texel(0), b = texel(1), q = texel(2), d = texel(3);
    mat3 axes = mat3(modelMatrix) * mat3(turn(q, vec3(1, 0, 0)), turn(q, vec3(0, 1, 0)), turn(q, vec3(0, 0, 1)));
    Box box = Box(mat3(modelMatrix) * a.xyz, b.xyz, axes, int(a.w), int(d.x), int(d.y), int(lookUp(states, int(b.w))));
    if (box.style == ${STYLE.lever}) {
      float sine = box.state == 1 ? 0.6 : -0.6;
      box.axes *= mat3(1.0, 0.0, 0.0, 0.0, 0.8, sine, 0.0, -sine, 0.8);
      box.center += 0.5 * box.size.y * (box.axes[1] - axes[1]) - 0.09 * axes[1];
    }
    if (box.style == ${STYLE.cap} && box.state == 1) box.center -= 0.75 * box.size.y * axes[1];
    return box;
  }
`;

/** At most three faces of a box can be seen, so it has three quads, each put on the camera's side. */
const PLACE_CORNER = /* glsl */ `
  struct Corner { vec4 world; vec3 facing; vec2 onFace; vec2 faceSize; };

  Corner placeCorner(Box box) {
    int axis = int(position.y);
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
      Box box = readBox();
      Corner corner = placeCorner(box);
      int style = box.style, state = box.state;
      vec3 facing = corner.facing;
      gl_Position = projectionMatrix * (viewMatrix * corner.world);

      vec3 color = unpackColor(uint(box.color));
      float glow = 0.0;
      if (style == ${STYLE.display}) {
        color = unpackColor(lookUp(palettes, box.color + state));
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
      inShadowMap = (shadowMatrix * (corner.world + vec4(facing * shadowOffset, 0.0))).xyz;
      onFace = corner.onFace;
      faceSizeAndGrid = vec3(corner.faceSize, style == ${STYLE.board} && position.y == 1.0);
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
      Box box = readBox();
      id = unpackColor(uint(box.control));
      gl_Position = projectionMatrix * (viewMatrix * placeCorner(box).world);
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
      Box wire = readBox();
      vec3 end = wire.center + wire.axes[2] * quadCorner().y * wire.size.z;
      vec3 sideways = normalize(cross(end - cameraPosition, wire.axes[2]));
      color = unpackColor(${SIGNAL_COLORS.on}u);
      across = 2.0 * quadCorner().x;
      vec4 edge = projectionMatrix * (viewMatrix * vec4(end + 0.34 * across * sideways, 1.0));
      gl_Position = wire.state == 1 && wire.size.z > 0.0 ? edge : vec4(2.0, 2.0, 2.0, 1.0);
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
