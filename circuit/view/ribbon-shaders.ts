import { BOX_INPUTS } from './shader-parts';

/** A ribbon runs along a wire and is turned to the camera: a wire, or its glow, for the cost of two triangles. */
const RIBBON = /* glsl */ `
  ${BOX_INPUTS}
  const vec4 NOWHERE = vec4(2.0, 2.0, 2.0, 1.0);

  vec3 endOf(Box wire) { return wire.center + wire.axes[2] * quadCorner().y * wire.size.z; }

  vec4 ribbonCorner(Box wire, float width) {
    vec3 sideways = normalize(cross(endOf(wire) - cameraPosition, wire.axes[2]));
    vec4 corner = viewMatrix * vec4(endOf(wire) + width * quadCorner().x * sideways, 1.0);
    return wire.size.z > 0.0 ? projectionMatrix * corner : NOWHERE;
  }
`;

export const GLOW_SHADER = {
  vertexShader: /* glsl */ `
    ${RIBBON}
    varying float across;

    void main() {
      Box wire = readBox();
      across = 2.0 * quadCorner().x;
      gl_Position = wire.state == 1 ? ribbonCorner(wire, 0.55 + wire.size.x) : NOWHERE;
    }
  `,
  fragmentShader: /* glsl */ `
    uniform vec3 glowColor;
    varying float across;

    void main() {
      float near = 1.0 - abs(across);
      gl_FragColor = vec4(glowColor, 0.55 * near * near);
    }
  `,
};

/** A wire thinner than a pixel is a pixel wide and that much fainter, so it does not break up. Live ones stay stronger. */
export const THREAD_SHADER = {
  vertexShader: /* glsl */ `
    ${RIBBON}
    flat varying vec4 color;

    void main() {
      Box wire = readBox();
      float width = max(wire.size.x, tilesPerPixel(endOf(wire)));
      float cover = wire.size.x / width;
      color = wire.state == 1 ? vec4(onColor, min(1.0, 2.5 * cover)) : vec4(offColor, cover);
      gl_Position = ribbonCorner(wire, width);
    }
  `,
  fragmentShader: /* glsl */ `
    flat varying vec4 color;
    void main() { gl_FragColor = color; }
  `,
};

/** A highlighted wire: its state's colour, between two bright lines. */
export const TRACE_SHADER = {
  vertexShader: /* glsl */ `
    ${RIBBON}
    flat varying vec3 color;
    varying float across;

    void main() {
      Box wire = readBox();
      float pixel = tilesPerPixel(endOf(wire));
      color = wire.state == 1 ? onColor : offColor;
      across = 2.0 * quadCorner().x;
      gl_Position = ribbonCorner(wire, max(wire.size.x, 1.5 * pixel) + 5.0 * pixel);
    }
  `,
  fragmentShader: /* glsl */ `
    uniform vec3 highlightColor;
    flat varying vec3 color;
    varying float across;

    void main() {
      float toEdge = (1.0 - abs(across)) / length(vec2(dFdx(across), dFdy(across)));
      gl_FragColor = vec4(mix(highlightColor, color, smoothstep(2.0, 3.0, toEdge)), min(toEdge, 1.0));
    }
  `,
};
