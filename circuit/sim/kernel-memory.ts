import type { Edges } from './gate-edges';
import {
  BLOCK,
  BUNDLE,
  blockAddress,
  CHANGE,
  EDGE,
  EDGES_PER_BUNDLE,
  HEADER,
  LANES,
  NO_LANE,
  REPORT,
  ROW_MASKS,
} from './kernel-layout';

const PAGE_BYTES = 65_536;

/** A memory for the kernel with its lists empty, its tables filled in and its blocks joined. Their gates are blank. */
export function layOutMemory(blockCount: number, edges: Edges): WebAssembly.Memory {
  const edgeCount = edges.target.length;
  const maxMoreBundles = Math.ceil(edgeCount / EDGES_PER_BUNDLE);
  let size = blockAddress(blockCount);
  const allocate = (bytes: number) => {
    size += bytes;
    return size - bytes;
  };
  // The kernel writes past the end of a list before it decides what to keep.
  const queue = allocate(4 * (blockCount + 1));
  const changes = allocate(CHANGE.size * (blockCount + maxMoreBundles + 1));
  const reports = allocate(REPORT.size * blockCount);
  const liveEdges = allocate(4 * (edgeCount + EDGES_PER_BUNDLE));
  const bundlesStart = allocate(BUNDLE.size * maxMoreBundles);
  const edgesStart = allocate(EDGE.size * edgeCount);

  const memory = new WebAssembly.Memory({ initial: Math.ceil(size / PAGE_BYTES) });
  new Int32Array(memory.buffer).set([queue, queue, changes, changes, reports, reports, liveEdges]);
  writeTables(memory.buffer);
  writeEdges(memory.buffer, edges, bundlesStart, edgesStart);
  return memory;
}

function writeTables(buffer: ArrayBuffer): void {
  ROW_MASKS.forEach((mask, index) => {
    new Uint8Array(buffer, HEADER.constants + LANES * index, LANES).fill(mask);
  });
  const bundle = Array.from({ length: EDGES_PER_BUNDLE }, (_, edge) => edge);
  for (let subset = 0; subset < 2 ** EDGES_PER_BUNDLE; subset++) {
    const offsets = bundle.filter((edge) => subset & (1 << edge)).map((edge) => EDGE.size * edge);
    new Uint16Array(buffer, HEADER.subsets + 16 * subset).set(offsets);
  }
}

function writeEdges(buffer: ArrayBuffer, edges: Edges, bundlesStart: number, edgesStart: number): void {
  const { start, target, sourceLanes } = edges;
  const [bytes, halves, words] = [new Uint8Array(buffer), new Uint16Array(buffer), new Int32Array(buffer)];
  let freeBundle = bundlesStart;
  for (let block = 0; block < start.length - 1; block++) {
    let bundle = blockAddress(block) + BLOCK.bundle;
    for (let index = start[block]!; index < start[block + 1]!; index++) {
      const edge = edgesStart + EDGE.size * index;
      const place = (index - start[block]!) % EDGES_PER_BUNDLE;
      if (place === 0 && index > start[block]!) {
        words[(bundle + BUNDLE.next) >> 2] = freeBundle;
        bundle = freeBundle;
        freeBundle += BUNDLE.size;
      }
      if (place === 0) words[(bundle + BUNDLE.firstEdge) >> 2] = edge;

      const targetBlock = blockAddress(target[index]! >> 1);
      words[(edge + EDGE.source) >> 2] = blockAddress(block);
      words[(edge + EDGE.target) >> 2] = targetBlock;
      words[(edge + EDGE.operand) >> 2] = targetBlock + (target[index]! & 1 ? BLOCK.others : BLOCK.first);
      for (let lane = 0; lane < LANES; lane++) {
        const source = sourceLanes[LANES * index + lane]!;
        bytes[edge + EDGE.sourceLanes + lane] = source;
        if (source !== NO_LANE) halves[((bundle + BUNDLE.laneBits) >> 1) + place]! |= 1 << source;
      }
    }
  }
}
