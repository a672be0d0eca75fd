import { assemble, type Local, type Procedure } from '@/wasm/assemble';
import { doWhile, i32, when } from '@/wasm/instructions';
import { evaluate, findLiveEdges, followEdges, markTick } from './gate-loops';
import { HEADER, LIST } from './layout';
import { applyWatches, resolveClusters } from './link-loops';
import { blockQueue, hasEntries, header, ZERO } from './work-lists';

/**
 * A tick has two halves. In the first, gates take the last tick's changes and set their outputs. In the second,
 * clusters and links are resolved. Between them the host may set outputs of its own.
 */
export interface Kernel {
  /**
   * Runs ticks until `ticksLeft` is 0, or one has events or no changes. If that is a tick in which the host may have
   * something to set, it stops after the first half.
   */
  run(): void;
  /** Completes the tick that `run` stopped in, with the lanes that the host has set since. */
  endTick(): void;
  /** Queues the block in which this address lies. */
  wake(address: number): void;
  /** Begins a tick in the log, for one that `run` is not called for. */
  markTick(): void;
}

const wake: Procedure = (local, address: Local) => {
  const [queue, queueBlockOf] = blockQueue(local);
  return [queue.open, queueBlockOf(address), queue.close];
};

function assembleKernel(records: boolean) {
  const setOutputs: Procedure = (local) => [
    evaluate(local, records),
    when(hasEntries(LIST.reports), applyWatches(local)),
  ];

  const setClusters: Procedure = (local) => when(hasEntries(LIST.touched), resolveClusters(local), setOutputs(local));

  const run: Procedure = (local) => {
    const ticksLeft = header(HEADER.ticksLeft);
    const goesOn = i32.select(ZERO, ticksLeft, hasEntries(LIST.events));
    return doWhile(
      [
        records ? markTick(local) : [],
        findLiveEdges(local),
        followEdges(local),
        setOutputs(local),
        i32.store(ZERO, HEADER.ticksLeft, i32.subtract(ticksLeft, i32.of(1))),
        when(goesOn, setClusters(local)),
      ],
      i32.select(goesOn, ZERO, hasEntries(LIST.changes)),
    );
  };

  const endTick: Procedure = (local) => [setOutputs(local), setClusters(local)];

  return assemble<Kernel>({ run, endTick, wake, markTick });
}

export const startKernel = assembleKernel(false);
/** The same, but it also writes the log. Either can go on from where the other stopped. */
export const startRecordingKernel = assembleKernel(true);
