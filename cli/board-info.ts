import type { Board } from '@/circuit/parts/board';
import { describeBoard } from '@/circuit/parts/describe-board';
import { openBoardAt } from './board-files';
import { printResult } from './output';

export async function printInfo(file: string, options: { json?: boolean }): Promise<void> {
  const { board, title, description, tags, world, ports } = await openBoardAt(file);
  const info = describeBoard(board);
  const [inputs, outputs] = [ports?.inputs, ports?.outputs].map((named) => named && describePorts(board, named));
  const { ticksPerSecond, paused } = world;
  printResult(options, { ...info, title, description, tags, ticksPerSecond, paused, inputs, outputs }, () =>
    [
      title && `Title: ${title}`,
      description && `Description: ${description}`,
      tags.length > 0 && `Tags: ${tags.join(', ')}`,
      ports ? 'Imported netlist' : `Format ${info.formatVersion} ${info.kind}, saved by game ${info.gameVersion}`,
      ticksPerSecond && `Speed: ${ticksPerSecond} ticks a second${paused ? ', paused' : ''}`,
      `Components: ${info.components}`,
      `Wires: ${info.wires}`,
      ...Object.entries(info.types).map(
        ([id, count]) =>
          `${String(count).padStart(8)}  ${id}${info.placeholderTypes.includes(id) ? ' (not simulated)' : ''}`,
      ),
      ...(inputs ?? []).map(({ name, address }) => `Input ${name}: address ${address}`),
      ...(outputs ?? []).map(({ name, stateId }) => `Output ${name}: state id ${stateId}`),
    ]
      .filter(Boolean)
      .join('\n')
      // A title must not be able to send commands to the terminal.
      .replace(/(?![\n\t])\p{Cc}/gu, '?'),
  );
}

/** What `board run` needs to set an input and to read an output. A switch and a lamp each have one peg. */
function describePorts({ save: { components, pegStateId } }: Board, ports: Map<string, number>) {
  return [...ports].map(([name, component]) => ({
    name,
    address: components.address[component],
    stateId: pegStateId[components.firstPeg[component] ?? -1],
  }));
}
