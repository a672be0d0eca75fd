// The simulator beside Logigator, and its Relays beside its gates, under Node.
import { startBackplane } from './circuit/backplane';
import { allContests, assertSame, LOGIGATOR, readLogigator, rowOf } from './circuit/contests';
import { startLogigator } from './circuit/logigator';
import { race } from './circuit/race';
import { relayMesh } from './circuit/workloads';
import type { Row } from './row';

const MESH = { smallSide: 48, largeSide: 154, roundTicks: 256 };

export async function run(): Promise<Row[]> {
  const build = await readLogigator();
  const rows: Row[] = [];
  for (const contest of await allContests()) {
    const ours = startBackplane(contest.ours);
    const theirs =
      contest.peer === LOGIGATOR ? await startLogigator(build, contest.theirs) : startBackplane(contest.theirs);
    rows.push(rowOf(contest, race(ours, theirs, contest.roundTicks)));
    // Compared again part of the way into a period, while signals are still moving.
    for (const moreTicks of [0, 25]) {
      if (moreTicks > 0) for (const engine of [ours, theirs]) engine.run(moreTicks);
      assertSame(contest.name, ours.results(), theirs.results());
    }
  }
  return [...rows, meshScaling()];
}

/** No peer has Relays. A ratio of 1 means that ten times as many take ten times as long. */
function meshScaling(): Row {
  const relaysOf = (side: number) => 2 * side * side;
  const [large, small] = [relaysOf(MESH.largeSide), relaysOf(MESH.smallSide)];
  const rates = race(
    startBackplane(relayMesh(MESH.largeSide)),
    startBackplane(relayMesh(MESH.smallSide)),
    MESH.roundTicks,
  );
  return {
    workload: `Mesh of ${large.toLocaleString('en')} Relays that switch at random`,
    unit: 'Relay-ticks a second',
    peer: `Backplane, with ${small.toLocaleString('en')}`,
    ours: rates.ours * large,
    theirs: rates.theirs * small,
  };
}
