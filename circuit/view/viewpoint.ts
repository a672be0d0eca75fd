import { type Layout, toWorld } from '@/circuit/parts/layout';
import { BACK, DOWN, FRONT, UP, type Vector } from '@/circuit/parts/shape';
import type { Bounds } from './boxes';
import type { Label } from './labels';

const RIGHT: Vector = [1, 0, 0];
/** Ties go to the earlier side. */
const SIDES: Vector[] = [UP, BACK, FRONT, RIGHT, [-1, 0, 0], DOWN];
const FLAT_ELEVATION_RADIANS = 0.95;
const UPRIGHT_ELEVATION_RADIANS = 0.3;
/** A little to one side, to show that parts have depth. */
const TURN_RADIANS = 0.14;

/** Counts weighted directions by the side that each is nearest to. */
class Poll {
  private readonly votes = SIDES.map(() => 0);

  vote([x, y, z]: Vector, weight: number): void {
    const side = SIDES.findIndex((each) => each[0] * x + each[1] * y + each[2] * z > 0.7);
    if (side >= 0) this.votes[side]! += weight;
  }

  winner(): Vector {
    return SIDES[this.votes.indexOf(Math.max(...this.votes))]!;
  }
}

/** The side that most of the board's surface faces. What a visitor reads or works counts for more. */
function frontOf(layout: Layout): Vector {
  const weights = layout.models.map(({ blocks }) =>
    blocks.reduce((sum, { size, role }) => sum + size[0] * size[2] * (role === 'board' || role === 'body' ? 1 : 4), 0),
  );
  const poll = new Poll();
  const top = [0, 0, 0];
  layout.model.forEach((model, component) => {
    toWorld(layout, component, UP, top, 0);
    const up = (axis: number) => top[axis]! - layout.position[3 * component + axis]!;
    poll.vote([up(0), up(1), up(2)], weights[model]!);
  });
  return poll.winner();
}

/** A flat board is seen from where its labels read upright, or else from its long edge. */
function readingSideOf(labels: readonly Label[], { min, max }: Bounds): Vector {
  const poll = new Poll();
  poll.vote(max[2] - min[2] > max[0] - min[0] ? RIGHT : BACK, 0.5);
  for (const { down, width, height } of labels) if (Math.abs(down[1]) < 0.5) poll.vote(down, width * height);
  return poll.winner();
}

export function chooseViewpoint(layout: Layout, labels: readonly Label[], bounds: Bounds): Vector {
  const front = frontOf(layout);
  const isFlat = front[1] !== 0;
  const [x, , z] = isFlat ? readingSideOf(labels, bounds) : front;
  const heading = Math.atan2(x, z) - TURN_RADIANS;
  const elevation = isFlat ? front[1] * FLAT_ELEVATION_RADIANS : UPRIGHT_ELEVATION_RADIANS;
  return [Math.sin(heading) * Math.cos(elevation), Math.sin(elevation), Math.cos(heading) * Math.cos(elevation)];
}
