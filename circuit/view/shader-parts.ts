import { STYLE, WIRE } from './boxes';

// Colours stay in sRGB throughout, so that a face in full light shows exactly the colour that its builder chose.

export const TEXTURE_WIDTH = 2048;

/** boxes.ts gives the fields of a box, and chunk-mesh.ts what `position` means. */
export const BOX_INPUTS = /* glsl */ `
  uniform highp sampler2D boxes;
  uniform highp usampler2D states;
  uniform int firstRow;
  uniform float focalPixels;
  uniform float liveThickness;
  uniform vec3 onColor;
  uniform vec3 offColor;

  struct Box { vec3 center; vec3 size; mat3 axes; int color; int style; int state; };

  uint lookUp(highp usampler2D table, int index) {
    return texelFetch(table, ivec2(index % ${TEXTURE_WIDTH}, index / ${TEXTURE_WIDTH}), 0).r;
  }
  vec3 unpackColor(uint rgb) { return vec3(rgb >> 16, (rgb >> 8) & 255u, rgb & 255u) / 255.0; }
  vec3 turn(vec4 q, vec3 v) { return v + 2.0 * cross(q.xyz, cross(q.xyz, v) + q.w * v); }
  vec4 texel(int index) { return texelFetch(boxes, ivec2(4 * int(position.x) + index, firstRow + gl_InstanceID), 0); }
  vec2 quadCorner() { return vec2(int(position.z) & 1, int(position.z) >> 1) - 0.5; }
  float tilesPerPixel(vec3 at) { return distance(at, cameraPosition) / focalPixels; }

  // In the world, with a handle moved to where its control is.
  Box readBox() {
    vec4 a = texel(0), b = texel(1), q = texel(2), d = texel(3);
    mat3 axes = mat3(modelMatrix) * mat3(turn(q, vec3(1, 0, 0)), turn(q, vec3(0, 1, 0)), turn(q, vec3(0, 0, 1)));
    Box box = Box(mat3(modelMatrix) * a.xyz, b.xyz, axes, int(a.w), int(d.x), int(lookUp(states, int(b.w))));
    if (box.style == ${STYLE.lever}) {
      float sine = box.state == 1 ? 0.6 : -0.6;
      box.axes *= mat3(1.0, 0.0, 0.0, 0.0, 0.8, sine, 0.0, -sine, 0.8);
      box.center += 0.5 * box.size.y * (box.axes[1] - axes[1]) - 0.09 * axes[1];
    }
    if (box.style == ${STYLE.cap} && box.state == 1) box.center -= 0.75 * box.size.y * axes[1];
    if (d.w == ${WIRE}.0 && box.state == 1) box.size.xy *= liveThickness;
    return box;
  }
`;

export const SUNLIGHT = /* glsl */ `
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
