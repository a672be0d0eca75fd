import type { Local, Procedure } from '@/wasm/assemble';
import type { Code } from '@/wasm/encoding';
import { doWhile, i32, when, whileLoop } from '@/wasm/instructions';
import { BLOCK, CLUSTER, END, ENTRY, LIST, REPORT, RING, WATCH } from './layout';
import { blockQueue, forEach, WorkList, ZERO } from './work-lists';

// Tracked clusters, in the memory of layout.ts: one is on if a high output drives it, or reaches it over conducting
// links. Only those links are in a cluster's ring, so the open relays along a bus are never looked at.

const ONE = i32.of(1);
const isOn = (cluster: Code) => i32.load(cluster, CLUSTER.on);
const highDrivers = (cluster: Code) => i32.load(cluster, CLUSTER.highDrivers);
const join = (before: Code, after: Code) => [
  i32.store(before, RING.next, after),
  i32.store(after, RING.previous, before),
];

/** Empties the list of reports: does for each changed lane what its WATCH says. */
export const applyWatches: Procedure = (local) => {
  const reports = new WorkList(local, LIST.reports, REPORT.size);
  const touched = new WorkList(local, LIST.touched);
  const events = new WorkList(local, LIST.events);
  const [block, laneBits, lane, watch, on] = [local(i32), local(i32), local(i32), local(i32), local(i32)];
  const [at, cluster, before, after] = [local(i32), local(i32), local(i32), local(i32)];

  const driveClusters = forEach(
    at,
    i32.load(watch, WATCH.drivesStart),
    i32.load(watch, WATCH.drivesEnd),
    ENTRY,
    cluster.set(i32.load(at, 0)),
    i32.store(cluster, CLUSTER.highDrivers, i32.add(highDrivers(cluster), i32.select(ONE, i32.of(-1), on))),
    touched.addOnce(cluster, CLUSTER.touchStep, i32.equal(highDrivers(cluster), on)),
  );

  const isUpstreamOn = isOn(i32.load(at, END.upstream));
  const forEachEnd = (...body: Code[]) =>
    forEach(
      at,
      i32.load(watch, WATCH.endsStart),
      i32.load(watch, WATCH.endsEnd),
      END.size,
      cluster.set(i32.load(at, END.cluster)),
      body,
    );
  // Closing a link can only turn on an end that is off, and opening one can only turn off an end that it fed.
  const closeLinks = forEachEnd(
    after.set(i32.load(cluster, RING.next)),
    join(cluster, at),
    join(at, after),
    touched.addOnce(cluster, CLUSTER.touchStep, i32.below(isOn(cluster), isUpstreamOn)),
  );
  const openLinks = forEachEnd(
    before.set(i32.load(at, RING.previous)),
    after.set(i32.load(at, RING.next)),
    join(before, after),
    touched.addOnce(cluster, CLUSTER.touchStep, i32.below(highDrivers(cluster), isUpstreamOn)),
  );

  const applyLowestLane = [
    lane.set(i32.lowestBit(laneBits)),
    laneBits.set(i32.and(laneBits, i32.subtract(laneBits, ONE))),
    watch.set(i32.add(i32.load(block, BLOCK.watches), i32.multiply(lane, i32.of(WATCH.size)))),
    on.set(i32.and(i32.loadByte(i32.add(block, lane), BLOCK.output), ONE)),
    driveClusters,
    when(
      i32.below(i32.load(watch, WATCH.endsStart), i32.load(watch, WATCH.endsEnd)),
      when(on, closeLinks),
      when(i32.isZero(on), openLinks),
    ),
    events.add(i32.load(watch, WATCH.eventStep), i32.add(i32.load(watch, WATCH.event), on)),
  ];
  return [
    [reports.open, touched.open, events.open],
    reports.drain(
      block.set(i32.load(reports.cursor, REPORT.block)),
      laneBits.set(i32.load(reports.cursor, REPORT.laneBits)),
      doWhile(applyLowestLane, laneBits),
    ),
    [touched.close, events.close],
  ];
};

/**
 * Empties the list of touched clusters. It turns off all that may have depended on one of them, and then turns on
 * again what can still be reached: that order keeps a loop of links from holding itself on. The list is the queue of
 * both floods. Each cluster's lane is given its state, and is queued.
 */
export const resolveClusters: Procedure = (local) => {
  const touched = new WorkList(local, LIST.touched);
  const [queue, queueBlockOf] = blockQueue(local);
  const [cluster, end, neighbour, feeds, operand] = [local(i32), local(i32), local(i32), local(i32), local(i32)];

  const forEachLink = (...body: Code[]) => [
    end.set(i32.load(cluster, RING.next)),
    whileLoop(i32.notEqual(end, cluster), body, end.set(i32.load(end, RING.next))),
  ];
  const turn = (state: Code, follows: (neighbour: Local) => Code) => [
    i32.store(cluster, CLUSTER.on, state),
    forEachLink(
      neighbour.set(i32.load(end, END.downstream)),
      touched.addOnce(neighbour, CLUSTER.touchStep, follows(neighbour)),
    ),
  ];
  const isOnAndUndriven = (each: Local) => i32.below(highDrivers(each), isOn(each));
  const isOff = (each: Local) => i32.isZero(isOn(each));

  const takeCluster = cluster.set(i32.load(touched.cursor, 0));
  return [
    [touched.open, queue.open],
    touched.forEach(takeCluster, when(isOnAndUndriven(cluster), turn(ZERO, isOnAndUndriven))),
    touched.drain(
      takeCluster,
      // It may be listed once more, by a neighbour that turns on later.
      i32.store(cluster, CLUSTER.touchStep, i32.of(ENTRY)),
      when(
        isOff(cluster),
        feeds.set(highDrivers(cluster)),
        forEachLink(feeds.set(i32.or(feeds, isOn(i32.load(end, END.upstream))))),
        when(feeds, turn(ONE, isOff)),
      ),
      operand.set(i32.load(cluster, CLUSTER.operand)),
      i32.storeByte(operand, 0, isOn(cluster)),
      queueBlockOf(operand),
    ),
    queue.close,
  ];
};
