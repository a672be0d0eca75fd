import type { Side } from './neighbourhood';

type Ported = { ports: { net: number; side: Side }[] };

/** The column of each block, such that signals run from left to right but for feedback, and wires are short. */
export function assignColumns(blocks: Ported[]): number[] {
  const netsOn = (side: Side) =>
    blocks.map(({ ports }) => new Set(ports.filter((port) => port.side === side).map(({ net }) => net)));
  const readers = new Map<number, number[]>();
  netsOn('west').forEach((nets, block) => {
    for (const net of nets) readers.set(net, [...(readers.get(net) ?? []), block]);
  });
  const fed = netsOn('east').map((nets) => [...new Set([...nets].flatMap((net) => readers.get(net) ?? []))]);

  // In the reverse of the order in which a depth-first walk finishes, only the edges that close a loop point back.
  const order: number[] = [];
  const seen = new Set<number>();
  function visit(block: number): void {
    if (seen.has(block)) return;
    seen.add(block);
    fed[block]!.forEach(visit);
    order.unshift(block);
  }
  for (const block of blocks.keys()) visit(block);

  const after = fed.map((next, block) => next.filter((other) => order.indexOf(other) > order.indexOf(block)));
  const columns = blocks.map(() => 0);
  for (const block of order) {
    for (const next of after[block]!) {
      columns[next] = Math.max(columns[next]!, columns[block]! + 1);
    }
  }
  // Each block moves up to its first reader, and so draws all that feeds only it along.
  for (const block of order.toReversed()) {
    if (after[block]!.length > 0) columns[block] = Math.min(...after[block]!.map((next) => columns[next]!)) - 1;
  }
  return columns;
}
