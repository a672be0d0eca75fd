import { BoardBuilder } from '@/circuit/examples/board-builder';
import { MAX_TILES } from '@/circuit/parts/custom-data';
import { LAMP } from '@/circuit/parts/display-palette';
import { minutesAndSeconds, type Score, type SongNote, scoreOf, type TappedNote } from './score';
import { signText } from './song-sign';
import { foldIntoStaves, RACK_TILES, type Stave, TAP_TILES } from './staves';

// One edge runs down a chain of Delayers. A note is the XOR of two taps of the chain, so it is on while the edge is
// between them, whether that rises or falls. Every note has its own Singer, so repeats and overlaps need no care.
//
// A stave, from south to north: the Delayers, a rack of gates and Singers, and a piano roll of lamps. Long wires run
// under the board.

const FIRST_TAP_X = 10;
const CHAIN_Z = 3;
const RACK_Z = CHAIN_Z + 3;
const HEADER_TILES = 12;
const NARROWEST_TILES = 56;
const BOARD_COLOR = 0xb4b8be;
const START_COLOR = 0x149600;
const SINGER_LAMPS = [LAMP.cyan, LAMP.yellow, LAMP.green, LAMP.violet, LAMP.red, LAMP.blue, LAMP.white];

export interface SongBoard {
  bytes: Uint8Array<ArrayBuffer>;
  components: number;
  /** The song's length. */
  ticks: number;
}

const rollZ = ({ thickestChord }: Stave) => RACK_Z + RACK_TILES * thickestChord;
const depthOf = (stave: Stave) => rollZ(stave) + stave.lanes.length + 1;
const tapX = (stave: Stave, tap: number) => FIRST_TAP_X + TAP_TILES * (tap - stave.firstTap);

/** A subassembly that plays the notes when its button is pressed. An Error's message says why it cannot be built. */
export function buildSongBoard(notes: readonly SongNote[], title: string, ticksPerSecond: number): SongBoard {
  const score = scoreOf(notes, ticksPerSecond);
  const staves = foldIntoStaves(score);
  const width = Math.max(NARROWEST_TILES, tapX(staves[0]!, staves[0]!.endTap) + 2);
  const headerZ = staves.reduce((sum, stave) => sum + depthOf(stave), 0);
  // The header is read from as far away as the board is wide.
  const scale = Math.ceil(width / 120);
  const depth = headerZ + scale * HEADER_TILES;
  if (depth > MAX_TILES) throw new Error('too many of its notes sound at once to fit on a board');

  const board = new BoardBuilder(width, depth, BOARD_COLOR);
  const button = addHeader(board, { title, ticksPerSecond, width, z: headerZ, scale });
  const layout = new StaveLayout(board, score, ticksPerSecond);
  let z = headerZ;
  const staveZs = staves.map((stave) => (z -= depthOf(stave)));
  for (const [index, stave] of staves.entries()) layout.addChain(stave, staveZs[index]!);
  for (const [index, stave] of staves.entries()) layout.addNotes(stave, staveZs[index]!);
  addStarter(board, headerZ + 1, button, layout.underneath(0), layout.underneath(score.taps.length - 1));
  return { bytes: board.toBytes(), components: board.componentCount, ticks: score.taps.at(-1)! };
}

/** Returns the start button's output. */
function addHeader(
  board: BoardBuilder,
  {
    title,
    ticksPerSecond,
    width,
    z,
    scale,
  }: { title: string } & Record<'ticksPerSecond' | 'width' | 'z' | 'scale', number>,
): number {
  const [bottom, side, textX] = [z + 4 * scale, 6 * scale, 20 * scale];
  const label = (text: string, x: number, rise: number, sizeX: number, sizeZ: number) =>
    board.label(text, x, bottom + rise * scale, sizeX, sizeZ * scale);
  label(signText(ticksPerSecond), textX, 0, width - textX - 2, 2);
  label(title, textX, 2, width - textX - 2, 4);
  label('Start', 1, 1, 8 * scale, 4);
  return board.add('PanelButton', 1 + 8 * scale, bottom, { sizeX: side, sizeZ: side, color: START_COLOR }).output;
}

/**
 * The button makes the chain's head the opposite of its tail. So it does nothing until the edge has reached the end,
 * and then plays the song again. With a note's gate, this takes START_TICKS.
 */
function addStarter(board: BoardBuilder, z: number, button: number, head: number, tail: number): void {
  const [fromTail, fromButton, toHead] = [board.via(2, z), board.via(7, z + 1), board.via(11, z)];
  const opposite = board.add('Inverter', 4, z, { facing: 'east', on: true });
  const latch = board.add('DLatch', 7, z, { facing: 'east' });
  board.wire(tail, fromTail.below);
  board.wire(fromTail.above, opposite.input());
  board.wire(opposite.output, latch.input(0));
  board.wire(button, fromButton.below);
  board.wire(fromButton.above, latch.input(1));
  board.wire(latch.output, toHead.above);
  board.wire(toHead.below, head);
}

class StaveLayout {
  private readonly taps: { peg: number; x: number; z: number; below?: number }[] = [];
  private readonly lampColors = new Map<string, number>();
  /** The last Delayer of the stave before, on the underside. */
  private carried: number | undefined;

  constructor(
    private readonly board: BoardBuilder,
    private readonly score: Score,
    private readonly ticksPerSecond: number,
  ) {}

  addChain(stave: Stave, staveZ: number): void {
    const { board, score } = this;
    const z = staveZ + CHAIN_Z;
    board.label(minutesAndSeconds(score.taps[stave.firstTap]! / this.ticksPerSecond), 1, z - 1, 7, 3);
    let output: number | undefined;
    for (let tap = stave.firstTap; tap < stave.endTap; tap++) {
      const x = tapX(stave, tap);
      const delayTicks = (score.taps[tap + 1] ?? 0) - score.taps[tap]!;
      const part = delayTicks > 0 ? board.add('Delayer', x, z, { facing: 'east', delayTicks }) : board.add('Peg', x, z);
      this.taps.push({ peg: part.input(), x, z });
      if (output !== undefined) board.wire(output, part.input());
      else if (this.carried !== undefined) board.wire(this.carried, this.underneath(tap));
      output = part.output;
    }
    if (stave.endTap === score.taps.length) return;
    const exit = board.via(tapX(stave, stave.endTap), z);
    board.wire(output!, exit.above);
    this.carried = exit.below;
  }

  addNotes(stave: Stave, staveZ: number): void {
    const { board } = this;
    const lamps = new Map<TappedNote, number>();
    stave.lanes.forEach((lane, index) => {
      const z = staveZ + rollZ(stave) + index;
      board.label(lane[0]!.name, 1, z, 7);
      for (const note of lane) lamps.set(note, this.addLamp(stave, note, z));
    });
    let z = 0;
    stave.notes.forEach((note, index) => {
      z = note.from === stave.notes[index - 1]?.from ? z + RACK_TILES : staveZ + RACK_Z;
      board.wire(this.addVoice(stave, note, z), lamps.get(note)!);
    });
  }

  /** A tap's peg on the underside of the board. */
  underneath(index: number): number {
    const tap = this.taps[index]!;
    if (tap.below === undefined) {
      const via = this.board.via(tap.x - 1, tap.z - 1);
      this.board.wire(via.above, tap.peg);
      tap.below = via.below;
    }
    return tap.below;
  }

  private addLamp(stave: Stave, { from, to, instrument, note }: TappedNote, z: number): number {
    const { lampColors } = this;
    if (!lampColors.has(instrument) && note !== undefined) {
      lampColors.set(instrument, SINGER_LAMPS[lampColors.size % SINGER_LAMPS.length]!);
    }
    const sizeX = TAP_TILES * (Math.min(to, stave.endTap) - from) - 1;
    const configuration = lampColors.get(instrument) ?? LAMP.orange;
    return this.board.add('PanelDisplay', tapX(stave, from), z, { sizeX, configuration }).input();
  }

  /** Returns the note's signal on the underside. */
  private addVoice(stave: Stave, { from, to, instrument, note, velocity }: TappedNote, z: number): number {
    const { board, taps } = this;
    const x = tapX(stave, from);
    const gate = board.add('XorGate', x, z);
    const voice = board.add(note === undefined ? 'Drum' : 'Singer', x + 1, z + 2, { instrument, note, velocity });
    const toLamp = board.via(x, z + 2);
    board.wire(taps[from]!.peg, gate.input(0));
    board.wire(gate.output, voice.input(), toLamp.above);
    if (to === from + 1 && to < stave.endTap) board.wire(taps[to]!.peg, gate.input(1));
    else {
      const end = board.via(x + 2, z - 1);
      board.wire(this.underneath(to), end.below);
      board.wire(end.above, gate.input(1));
    }
    return toLamp.below;
  }
}
