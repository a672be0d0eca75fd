// Natural Earth's countries (public domain), projected here so that the browser needs neither the atlas nor d3.
import { geoNaturalEarth1, geoPath } from 'd3-geo';
import { feature } from 'topojson-client';
import finer from 'world-atlas/countries-50m.json';
import coarse from 'world-atlas/countries-110m.json';

const WIDTH = 1000;
const ANTARCTICA = 'AQ';

/** The atlas gives these no ISO number; the values are the codes under which their addresses are registered. */
const UNNUMBERED: Record<string, string> = { Kosovo: 'XK', 'N. Cyprus': 'CY', Somaliland: 'SO' };

export interface WorldOutlines {
  width: number;
  height: number;
  /** SVG paths, by two-letter code. */
  shapes: Record<string, string>;
  /** Where the countries are that are too small for a shape. */
  dots: Record<string, [x: number, y: number]>;
}

type Topology = Parameters<typeof feature>[0];

function countriesOf(atlas: unknown) {
  const { countries } = (atlas as Topology).objects;
  if (countries?.type !== 'GeometryCollection') throw new Error('The atlas has no countries.');
  return feature(atlas as Topology, countries).features.flatMap((country) => {
    // A locale's numeric region is made canonical as its two-letter code.
    const code = country.id
      ? new Intl.Locale(`und-${country.id}`).region
      : UNNUMBERED[(country.properties as { name: string }).name];
    return code && code !== ANTARCTICA ? [{ ...country, code }] : [];
  });
}

/** Rewrites a path of whole absolute points as steps, which take half the bytes. */
function asSteps(path: string): string {
  let [lastX, lastY] = [0, 0];
  return path.replace(/([ML])(-?\d+),(-?\d+)/g, (point, command, x, y) => {
    const [right, down] = [x - lastX, y - lastY];
    [lastX, lastY] = [Number(x), Number(y)];
    if (command === 'M') return point;
    return right || down ? `l${right} ${down}`.replace(' -', '-') : '';
  });
}

export function worldOutlines(): WorldOutlines {
  const features = countriesOf(coarse);
  const world = { type: 'FeatureCollection', features } as const;
  // Turned so that the map's edge runs through the Bering Strait and cuts no country in two.
  const path = geoPath(geoNaturalEarth1().rotate([-11, 0]).fitWidth(WIDTH, world)).digits(0);
  const shapes: WorldOutlines['shapes'] = {};
  for (const country of features) shapes[country.code] = (shapes[country.code] ?? '') + asSteps(path(country) ?? '');
  const dots: WorldOutlines['dots'] = {};
  for (const country of countriesOf(finer)) {
    const [x, y] = path.centroid(country);
    if (!shapes[country.code]) dots[country.code] = [Math.round(x), Math.round(y)];
  }
  return { width: WIDTH, height: Math.ceil(path.bounds(world)[1][1]), shapes, dots };
}
