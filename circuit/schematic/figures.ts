import { type Board, isSocket, partOf, settingsOf } from '@/circuit/parts/board';
import { partName, pegCaptions } from '@/circuit/parts/captions';
import { isMerge } from './connections';
import { type DrawnPort, type Figure, ROW } from './drawing';
import type { Neighbourhood, ShownNode, Side } from './neighbourhood';

const PORT_PITCH = 2 * ROW;
const TITLE_HEIGHT = 2 * ROW;
const BODY_WIDTH = 40;
const MERGE_WIDTH = 20;
const REST_WIDTH = 66;
/** A lead is the wire from a node's edge to its symbol. Its caption stands on it. */
const LEAD = { least: 48, most: 120, bare: 20, perLetter: 6, padding: 16 };

/** A part is widened to hold its name and address, up to a point. */
const TITLE = { most: 140, perLetter: 6.1 };

function leadFor(ports: DrawnPort[]): number {
  if (ports.length === 0) return LEAD.bare;
  const letters = Math.max(...ports.map(({ caption }) => caption?.name?.length ?? 0));
  return Math.min(LEAD.most, Math.max(LEAD.least, Math.ceil(letters * LEAD.perLetter + LEAD.padding)));
}

export function figureOf(board: Board, { id, ports: ends, hiddenPorts }: ShownNode): Figure {
  const captions = isMerge(id) ? [] : pegCaptions(board, id);
  const behaviour = isMerge(id) ? undefined : partOf(board, id).behaviour;
  const top = behaviour ? TITLE_HEIGHT : 0;
  const countOn = (side: Side) => ends.filter((end) => end.side === side).length;
  const bodyHeight = PORT_PITCH * Math.max(1, countOn('west'), countOn('east'));
  const portsOn = (side: Side) =>
    ends
      .filter((end) => end.side === side)
      .map(({ net, port }, index, { length }): DrawnPort => {
        // A Relay's contacts are in line, under its control.
        const inset = behaviour === 'relay' && side === 'east' ? PORT_PITCH : (bodyHeight - length * PORT_PITCH) / 2;
        return { net, port, side, y: top + inset + index * PORT_PITCH + ROW, caption: captions[port] };
      });
  const [west, east] = [portsOn('west'), portsOn('east')];
  const part = behaviour && {
    component: id,
    address: board.save.components.address[id]!,
    name: partName(board, id),
    delayTicks: behaviour === 'delayer' ? settingsOf(board, id).delayTicks : undefined,
  };
  const titleWidth = Math.min(TITLE.most, Math.ceil(`${part?.name} @${part?.address}`.length * TITLE.perLetter) + 1);
  const [westLead, bodyWidth, eastLead] = part
    ? [Math.max(leadFor(west), titleWidth - BODY_WIDTH - leadFor(east)), BODY_WIDTH, leadFor(east)]
    : [LEAD.bare, MERGE_WIDTH, LEAD.bare];
  return {
    key: `node ${id}`,
    symbol: behaviour ? (isSocket(board, id) ? 'socket' : behaviour) : 'merge',
    part,
    width: westLead + bodyWidth + eastLead,
    height: top + bodyHeight + (hiddenPorts > 0 ? PORT_PITCH : 0),
    body: { x: westLead, y: top, width: bodyWidth, height: bodyHeight },
    ports: [...west, ...east],
    more: hiddenPorts > 0 ? { count: hiddenPorts, opening: { node: id } } : undefined,
  };
}

export function restFigure({ net, count, drives }: Neighbourhood['rests'][number]): Figure {
  const size = { width: REST_WIDTH, height: PORT_PITCH };
  return {
    key: `rest ${net}`,
    symbol: 'rest',
    ...size,
    body: { x: 0, y: 0, ...size },
    ports: [{ net, port: 0, side: drives ? 'east' : 'west', y: ROW }],
    more: { count, opening: { net } },
  };
}
