import type { Resolver } from './assignments';
import type { Sound } from './bank';
import { readInstrument, regionsForNotes } from './load-instrument';
import type { Point } from './placement';
import type { InstrumentFolder } from './sfz/paths';
import type { Instrument, Region } from './sfz/region';

/** A board's Singer or Drum. */
export interface Performer extends Sound {
  component: number;
  velocity: number;
  position: Point;
}

export interface Role {
  part: number;
  key: number;
  velocity: number;
  position: Point;
}

/** By component, which is also the source of its notes in the engine. */
export type Roles = ReadonlyMap<number, Role>;

export interface Cast {
  /** By part. `regions` are those that the board's notes can reach. */
  parts: { folder: InstrumentFolder; instrument: Instrument; regions: Region[] }[];
  roles: Roles;
  /** The instruments that a stand-in will play. */
  unknownIds: string[];
}

/** Reads the instruments that a board needs, and says which plays what. */
export async function castOf(performers: Iterable<Performer>, resolve: Resolver): Promise<Cast> {
  const wanted = new Map<string, { part: number; folder: InstrumentFolder; file: string; played: Role[] }>();
  const roles = new Map<number, Role>();
  const unknownIds = new Set<string>();
  for (const performer of performers) {
    const { name, folder, file, key, isKnown } = resolve(performer);
    if (!wanted.has(name)) wanted.set(name, { part: wanted.size, folder, file, played: [] });
    const { part, played } = wanted.get(name)!;
    const role = { part, key, velocity: performer.velocity, position: performer.position };
    played.push(role);
    roles.set(performer.component, role);
    if (!isKnown) unknownIds.add(performer.instrument);
  }
  const parts = await Promise.all(
    [...wanted.values()].map(async ({ folder, file, played }) => {
      const instrument = await readInstrument(folder, file);
      return { folder, instrument, regions: regionsForNotes(instrument.regions, played) };
    }),
  );
  return { parts, roles, unknownIds: [...unknownIds] };
}
