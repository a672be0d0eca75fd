import type { Vector } from '@/circuit/parts/shape';
import { distanceTo, type Label, pointOn } from '@/circuit/view/labels';

/** In tiles. */
const REACH = 2.5;
const MAX_RADIUS = 16;
/** A longer text is a note, unless it is one word, as a netlist's names are. */
const MAX_PHRASE_LENGTH = 40;
const MAX_WORD_LENGTH = 1000;

interface Spot {
  position: Vector;
  /** A large part reaches further. */
  radius: number;
}

/**
 * Parts have no names in a save, but builders put labels beside them. Gives each spot, by index, the nearest short
 * text, unless another spot is clearly closer to that. An imported netlist is laid out so that this is always exact.
 */
export function nearestLabels(spots: readonly Spot[], labels: readonly Label[]): Map<number, string> {
  const reaches = spots.map(({ radius }) => REACH + Math.min(radius, MAX_RADIUS));
  const spotsNear = indexSpots(
    spots,
    reaches.reduce((a, b) => Math.max(a, b), REACH),
  );
  const nearest = new Map<number, { distance: number; text: string | undefined }>();
  for (const label of labels.filter(isName)) {
    const inReach = spotsNear(label)
      .map((spot) => ({ spot, distance: distanceTo(label, spots[spot]!.position) }))
      .filter(({ spot, distance }) => distance < reaches[spot]!);
    const closest = inReach.reduce((least, { distance }) => Math.min(least, distance), Infinity);
    const text = label.settings.text.replace(/\s+/g, ' ').trim();
    for (const { spot, distance } of inReach) {
      if (distance < (nearest.get(spot)?.distance ?? Infinity))
        nearest.set(spot, { distance, text: closest < distance - 0.1 ? undefined : text });
    }
  }
  return new Map([...nearest].flatMap(([spot, { text }]) => (text ? [[spot, text]] : [])));
}

const isName = ({ isPlaceholder, settings: { text } }: Label) =>
  !isPlaceholder && text.length <= (/\s/.test(text) ? MAX_PHRASE_LENGTH : MAX_WORD_LENGTH);

/** Puts spots in a grid of cubes, to list those that may be within `reach` of a label. */
function indexSpots(spots: readonly Spot[], reach: number): (label: Label) => number[] {
  const cubeOf = (coordinate: number) => Math.floor(coordinate / (2 * reach));
  const cubes = new Map<string, number[]>();
  spots.forEach(({ position }, spot) => {
    const key = position.map(cubeOf).join();
    if (!cubes.get(key)?.push(spot)) cubes.set(key, [spot]);
  });
  return (label) => {
    const corners = [0, label.width].flatMap((x) => [pointOn(label, x, 0), pointOn(label, x, label.height)]);
    const span = (axis: 0 | 1 | 2) => {
      const along = corners.map((corner) => corner[axis]);
      const first = cubeOf(Math.min(...along) - reach);
      return { first, count: cubeOf(Math.max(...along) + reach) - first + 1 };
    };
    const [x, y, z] = [span(0), span(1), span(2)];
    if (x.count * y.count * z.count > cubes.size) return [...spots.keys()];
    const each = ({ first, count }: typeof x) => Array.from({ length: count }, (_, step) => first + step);
    return each(x).flatMap((i) => each(y).flatMap((j) => each(z).flatMap((k) => cubes.get(`${i},${j},${k}`) ?? [])));
  };
}
