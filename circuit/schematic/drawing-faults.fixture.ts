import { partOf } from '@/circuit/parts/board';

const isLevel = ([, y1, , y2]) => y1 === y2;
const holds = ([x1, y1, x2, y2], [x, y]) => x >= x1 && x <= x2 && y >= y1 && y <= y2;
const endsOf = ([x1, y1, x2, y2]) => [
  [x1, y1],
  [x2, y2],
];
const meet = (a, b) => a[0] <= b[2] && b[0] <= a[2] && a[1] <= b[3] && b[1] <= a[3];
const touch = (a, b) => endsOf(a).some((end) => holds(b, end)) || endsOf(b).some((end) => holds(a, end));
const boundsOf = ({ x, y, width, height }) => [x, y, x + width, y + height];
const enters = (a, b) => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];
const pointOf = (node, { side, y }) => [node.x + (side === 'east' ? node.width : 0), node.y + y];

export function countCrossings({ nets }) {
  const pairs = nets.flatMap((one, index) => nets.slice(0, index).map((other) => [one.segments, other.segments]));
  return pairs.flatMap(([one, other]) => one.flatMap((a) => other.filter((b) => meet(a, b)))).length;
}

/** What a reader of the picture would find wrong with its geometry. */
export function geometryFaults({ nodes, nets, width, height }) {
  const faults = new Set();
  const check = (isRight, fault) => isRight || faults.add(fault);
  const boxes = nodes.map(boundsOf);
  boxes.forEach((box, index) => {
    check(!boxes.slice(0, index).some((other) => meet(box, other)), 'parts overlap');
  });
  for (const box of [...boxes, ...nets.flatMap(({ segments }) => segments)])
    check(
      endsOf(box).every((end) => holds([0, 0, width, height], end)),
      'outside the drawing',
    );
  nets.forEach(({ net, segments, junctions }, index) => {
    const ports = nodes.flatMap((node) =>
      node.ports.filter((port) => port.net === net).map((port) => pointOf(node, port)),
    );
    const others = nets.slice(0, index).flatMap((other) => other.segments);
    for (const segment of segments) {
      const [x1, y1, x2, y2] = segment;
      check((x1 === x2 && y1 < y2) || (y1 === y2 && x1 < x2), 'not at right angles');
      check(!boxes.some((box) => enters(segment, box)), 'crosses a part');
      check(!others.some((other) => touch(segment, other)), 'touches another net');
      for (const end of endsOf(segment)) {
        const atPort = ports.some((port) => `${port}` === `${end}`);
        check(atPort || segments.some((other) => other !== segment && holds(other, end)), 'ends in the air');
      }
    }
    const points = new Map(segments.flatMap(endsOf).map((end) => [`${end}`, end]));
    const arms = (point) =>
      segments
        .filter((segment) => holds(segment, point))
        .reduce((sum, segment) => sum + (endsOf(segment).some((end) => `${end}` === `${point}`) ? 1 : 2), 0);
    const forks = [...points].filter(([, point]) => arms(point) > 2).map(([name]) => name);
    check(
      forks.every((fork) => junctions.some((dot) => `${dot}` === fork)),
      'a fork has no dot',
    );
    check(
      junctions.every((dot) => arms(dot) > 2),
      'a dot is on no fork',
    );
    if (ports.length < 2) return;
    const joined = new Set(segments.slice(0, 1));
    const isJoined = (a, b) =>
      touch(a, b) || (isLevel(a) !== isLevel(b) && junctions.some((dot) => holds(a, dot) && holds(b, dot)));
    for (const one of joined) for (const other of segments) if (isJoined(one, other)) joined.add(other);
    check(joined.size === segments.length, 'a net is in pieces');
    check(
      ports.every((port) => points.has(`${port}`)),
      'a port has no wire',
    );
  });
  return [...faults];
}

/** Compares what the drawing joins with the save's own wires. */
export function connectionFaults(board, { nodes }) {
  const { save, pegNet, clusterCount } = board;
  const driversOf = new Map();
  for (let end = 0; end < save.wires.pegs.length; end++) {
    const [cluster, output] = [pegNet[save.wires.pegs[end]], pegNet[save.wires.pegs[end ^ 1]]];
    if (cluster < clusterCount && output >= clusterCount)
      driversOf.set(cluster, (driversOf.get(cluster) ?? new Set()).add(output));
  }
  const passedInto = new Set();
  for (let component = 0; component < save.components.count; component++) {
    if (!['relay', 'fastBuffer'].includes(partOf(board, component).behaviour)) continue;
    for (const net of pegNet.subarray(save.components.firstPeg[component] + 1, save.components.firstPeg[component + 1]))
      passedInto.add(net);
  }
  const repeats = (net) => driversOf.get(net)?.size === 1 && !passedInto.has(net);
  const drawnAs = (net) => (repeats(net) ? [...driversOf.get(net)][0] : net);

  const due = new Map();
  const count = (net, by) => due.set(net, (due.get(net) ?? 0) + by);
  for (let component = 0; component < save.components.count; component++) {
    if (partOf(board, component).name.endsWith('Peg')) continue;
    for (const net of pegNet.subarray(save.components.firstPeg[component], save.components.firstPeg[component + 1]))
      count(drawnAs(net), 1);
  }
  for (const [cluster, drivers] of driversOf)
    if (!repeats(cluster)) for (const net of [cluster, ...drivers]) count(net, 1);

  const faults = new Set();
  for (const { symbol, part, ports, more } of nodes) {
    if (symbol === 'rest') {
      count(ports[0].net, -more.count);
      continue;
    }
    if (!part?.name.endsWith('Peg')) for (const { net } of ports) count(net, -1);
    const firstPeg = part && save.components.firstPeg[part.component];
    const drivers = part ? undefined : driversOf.get(ports.at(-1).net);
    const portCount = part ? save.components.firstPeg[part.component + 1] - firstPeg : drivers.size + 1;
    if (ports.length + (more?.count ?? 0) !== portCount) faults.add('pegs are miscounted');
    const isRight = ({ net, port, side }) =>
      part ? net === drawnAs(pegNet[firstPeg + port]) : side === 'east' || drivers.has(net);
    if (!ports.every(isRight)) faults.add('a port is on the wrong net');
  }
  if (nodes.some(({ ports }) => ports.some(({ net }) => due.get(net)))) faults.add('ends are miscounted');
  return [...faults];
}
