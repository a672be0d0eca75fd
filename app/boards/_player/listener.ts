import { Sphere, Vector3 } from 'three';
import type { Listener } from '@/audio/placement';
import { MIRROR, mirroredBox } from '@/circuit/view/axes';
import type { BoardView } from '@/circuit/view/board-view';
import type { Bounds } from '@/circuit/view/boxes';

/** A fitted board is about four of its radii away, and more on an upright phone. */
const EARSHOT_RADII = 6;
const MIN_EARSHOT_TILES = 20;

export type Ears = Omit<Listener, 'reach'> & { earshot: number };

/** The camera as a pair of ears. */
export function listenerOf({ rig: { camera } }: BoardView, bounds: Bounds): Ears {
  return {
    position: camera.position.clone().multiply(MIRROR).toArray(),
    right: new Vector3().setFromMatrixColumn(camera.matrixWorld, 0).multiply(MIRROR).toArray(),
    earshot: MIN_EARSHOT_TILES + EARSHOT_RADII * mirroredBox(bounds).getBoundingSphere(new Sphere()).radius,
  };
}
