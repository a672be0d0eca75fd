import { LAMP } from '@/circuit/parts/display-palette';
import { BoardBuilder } from './board-builder';
import { MUSIC_BOX_SCORE, type ScoreNote, STEP_COUNT, TICKS_PER_STEP } from './music-box-score';

const FIRST_STEP_X = 12;
const FIRST_TOOTH_Z = 12;
const TOOTH_LAMPS: Record<string, number> = { 'Tung.MusicBox': LAMP.cyan, 'Tung.AcousticBass': LAMP.violet };

/** A pulse walks a ring of Delayers. Pegs, like the pins of a music box's drum, pass it on to Singers and Drums. */
export function buildMusicBox(): Uint8Array<ArrayBuffer> {
  const teeth = assignTeeth(MUSIC_BOX_SCORE);
  const titleZ = FIRST_TOOTH_Z + teeth.length + 1;
  const board = new BoardBuilder(FIRST_STEP_X + STEP_COUNT + 2, titleZ + 3);
  board.label('Music box: Ode to Joy', FIRST_STEP_X + STEP_COUNT / 2 - 10, titleZ, 20, 2);

  const stepOutputs = addRing(board);
  teeth.forEach((notes, row) => {
    const z = FIRST_TOOTH_Z + row;
    const { name, ...sound } = notes[0]!;
    const player = board.add(sound.note === undefined ? 'Drum' : 'Singer', 8, z, { ...sound, facing: 'west' });
    const lamp = board.add('PanelDisplay', 5, z, {
      sizeX: 2,
      configuration: TOOTH_LAMPS[sound.instrument] ?? LAMP.orange,
    });
    const via = board.via(10, z);
    const pins = notes
      .flatMap(({ step, steps }) => Array.from({ length: steps }, (_, held) => step + held))
      .map((step) => {
        const pin = board.peg(FIRST_STEP_X + step, z);
        board.wire(stepOutputs[step]!, pin);
        return pin;
      });
    board.wire(player.input(), via.above, ...pins);
    board.wire(via.below, lamp.input());
    board.label(name, 1, z, 3);
  });
  return board.toBytes();
}

/** A Singer must fall silent before it sounds again, so a repeated note gets a second tooth, as on a real comb. */
function assignTeeth(score: readonly ScoreNote[]): ScoreNote[][] {
  const teeth: ScoreNote[][] = [];
  const touches = (a: ScoreNote, b: ScoreNote) => (a.step + a.steps) % STEP_COUNT === b.step;
  for (const note of score) {
    const tooth = teeth.find((notes) =>
      notes.every((other) => other.name === note.name && !touches(other, note) && !touches(note, other)),
    );
    if (tooth) tooth.push(note);
    else teeth.push([note]);
  }
  return teeth.sort((a, b) => (a[0]!.note ?? 0) - (b[0]!.note ?? 0));
}

/** A Relay before each Delayer lets the switch stop the pulse wherever it is. Returns each step's output. */
function addRing(board: BoardBuilder): number[] {
  const steps = Array.from({ length: STEP_COUNT }, (_, step) => {
    const x = FIRST_STEP_X + step;
    const [entry, exit] = [board.via(x, 1), board.via(x, 9)];
    const relay = board.add('Relay', x, 3);
    const delayer = board.add('Delayer', x, 6, { delayTicks: TICKS_PER_STEP });
    board.wire(entry.above, relay.input(1));
    board.wire(relay.input(2), delayer.input());
    board.wire(delayer.output, exit.above);
    board.wire(exit.below, board.add('PanelDisplay', x, 10, { configuration: LAMP.yellow }).input());
    return { entry, exit, relay, delayer };
  });
  steps.forEach(({ exit }, step) => {
    board.wire(exit.below, steps[(step + 1) % STEP_COUNT]!.entry.below);
  });
  const { playing, firstPulse } = addStarter(board);
  board.wire(playing, ...steps.map(({ relay }) => relay.input(0)));
  board.wire(firstPulse, steps[0]!.entry.above);
  return steps.map(({ delayer }) => delayer.output);
}

/** The first Delayer makes any stop long enough to empty the ring; the rest make one pulse at each start. */
function addStarter(board: BoardBuilder) {
  const play = board.add('PanelSwitch', 2, 7, { on: true });
  const via = board.via(2, 5);
  const steady = board.add('Delayer', 4, 5, { facing: 'east', delayTicks: TICKS_PER_STEP });
  const late = board.add('Delayer', 4, 3, { facing: 'west', delayTicks: TICKS_PER_STEP - 1 });
  const early = board.add('Inverter', 2, 1, { facing: 'east', on: true });
  const pulse = board.add('AndGate', 9, 1, { facing: 'east' });
  const playing = board.peg(7, 3);
  board.wire(play.output, via.below);
  board.wire(via.above, steady.input());
  board.wire(steady.output, board.peg(7, 5), playing, late.input());
  board.wire(late.output, board.peg(2, 2), early.input());
  board.wire(playing, pulse.input(0));
  board.wire(early.output, pulse.input(1));
  board.label('play / stop', 4, 7, 5);
  return { playing, firstPulse: pulse.output };
}
