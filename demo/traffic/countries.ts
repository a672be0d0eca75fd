import { Chance } from './chance';
import type { MadeUpRequest } from './visits';

/** The first two octets of a large network in each of some countries, and how many visitors come from it. */
const NETWORKS: [string, number][] = [
  ['73.15', 30], // United States
  ['79.200', 14], // Germany
  ['86.130', 9], // United Kingdom
  ['99.230', 6], // Canada
  ['90.10', 6], // France
  ['83.10', 5], // Poland
  ['177.20', 5], // Brazil
  ['126.10', 5], // Japan
  ['117.200', 4], // India
  ['1.130', 4], // Australia
  ['78.70', 3], // Sweden
  ['83.40', 3], // Spain
  ['187.140', 2], // Mexico
  ['105.224', 1], // South Africa
];

/** The generator's addresses are reserved ones, in no country. This gives each another, so that the map has something to show. */
export function inCountries(requests: MadeUpRequest[]): MadeUpRequest[] {
  const chance = new Chance(1);
  const network = chance.weighted(NETWORKS);
  const moved = new Map<string, string>();
  return requests.map((request) => {
    const { visitor } = request;
    const address = moved.get(visitor.address) ?? `${network()}.${chance.below(256)}.${1 + chance.below(254)}`;
    moved.set(visitor.address, address);
    return { ...request, visitor: { ...visitor, address } };
  });
}
