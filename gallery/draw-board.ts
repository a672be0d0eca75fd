import type { Board } from '@/circuit/parts/board';
import type { DisplayPalettes } from '@/circuit/parts/display-palette';
import { layOut } from '@/circuit/parts/layout';
import { findPanel, gatherStates } from '@/circuit/player/panel';
import { Simulator } from '@/circuit/sim/simulator';
import { drawPicture, type Picture } from '@/circuit/view/picture';
import { buildScenery } from '@/circuit/view/scenery';
import { PICTURE_SIZE } from './vocabulary';

/** Long enough for most boards to have something lit. */
const TICKS_BEFORE_PICTURE = 280;
/** On a larger board no single wire can be made out, so it is not run. */
const MOST_COMPONENTS_RUN = 50_000;
/** The picture is scaled down afterwards, which smooths its edges. */
const OVERSAMPLING = 2;

function litNets(board: Board): Uint8Array {
  if (board.save.components.count > MOST_COMPONENTS_RUN) return new Uint8Array(board.netCount);
  const simulator = new Simulator(board);
  simulator.run(TICKS_BEFORE_PICTURE);
  return simulator.netStates();
}

export function drawBoard(board: Board, palettes?: DisplayPalettes): Picture {
  const layout = layOut(board);
  const panel = findPanel(board, layout, palettes);
  const states = gatherStates(panel, litNets(board), new Uint8Array());
  const { width, height } = PICTURE_SIZE;
  return drawPicture(buildScenery(board, layout, panel), states, OVERSAMPLING * width, OVERSAMPLING * height);
}
