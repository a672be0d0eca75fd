import { Box3, Vector3 } from 'three';
import type { Vector } from '@/circuit/parts/shape';
import type { Bounds } from './boxes';

/** The game's axes are left-handed and three.js's are right-handed: this scale turns either into the other. */
export const MIRROR = new Vector3(1, 1, -1);

export const mirrored = (point: Vector) => new Vector3(...point).multiply(MIRROR);

export const mirroredBox = ({ min, max }: Bounds) => new Box3().setFromPoints([mirrored(min), mirrored(max)]);
