import { EXAMPLES, type Example } from '@/circuit/examples/examples';
import { loadBoard } from '@/circuit/parts/board';
import { layOut } from '@/circuit/parts/layout';
import { findPanel, gatherStates } from '@/circuit/player/panel';
import { Simulator } from '@/circuit/sim/simulator';
import { drawPicture } from '@/circuit/view/picture';
import { buildScenery } from '@/circuit/view/scenery';

export interface ExampleBoard extends Pick<Example, 'id' | 'ticksPerSecond'> {
  bytes: Uint8Array;
  components: number;
  wires: number;
  hasSound: boolean;
  /** An SVG document. */
  picture: string;
}

/** Long enough for an example to have something lit. */
const PICTURE_AFTER_SECONDS = 7;

function build(example: Example): ExampleBoard {
  const bytes = example.build();
  const board = loadBoard(bytes);
  const layout = layOut(board);
  const panel = findPanel(board, layout);
  const simulator = new Simulator(board);
  simulator.run(PICTURE_AFTER_SECONDS * example.ticksPerSecond);
  const states = gatherStates(panel, simulator.netStates(), new Uint8Array());
  return {
    id: example.id,
    ticksPerSecond: example.ticksPerSecond,
    bytes,
    components: board.save.components.count,
    wires: board.save.wires.count,
    hasSound: panel.sounds.length > 0,
    picture: drawPicture(buildScenery(board, layout, panel), states),
  };
}

let built: ExampleBoard[] | undefined;

/** Examples are built by code when they are first asked for, and never stored. */
export function exampleBoards(): ExampleBoard[] {
  built ??= EXAMPLES.map(build);
  return built;
}

export function findExample(id: string): ExampleBoard | undefined {
  return exampleBoards().find((example) => example.id === id);
}
