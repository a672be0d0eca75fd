import type { Member } from '@/accounts/viewer';
import { BoardBuilder } from '@/circuit/examples/board-builder';
import { LAMP } from '@/circuit/parts/display-palette';
import { testBoard } from '@/gallery/data-sets/test-boards';
import { storeDataSet } from '@/gallery/data-sets/write-data-set';
import { reportBoard } from '@/gallery/reports';
import { uploadBoard, uploadVersion } from '@/gallery/upload-board';

const RAINBOW = [LAMP.red, LAMP.orange, LAMP.yellow, LAMP.green, LAMP.cyan, LAMP.blue, LAMP.violet];

/** Shows a peg on a lamp, by a wire under the board. */
function addLamp(board: BoardBuilder, source: number, x: number, z: number, configuration: number): void {
  const via = board.via(x, z);
  board.wire(source, via.above);
  board.wire(via.below, board.add('PanelDisplay', x, z + 1, { sizeX: 2, sizeZ: 3, configuration }).input());
}

/** A row of delayers whose last output comes back inverted. */
function runningLights(lamps: number): BoardBuilder {
  const board = new BoardBuilder(3 * lamps + 5, 13, 0x2f3440);
  board.label('Running lights', 4, 10, 11, 2);
  const inverter = board.add('Inverter', 1, 3, { facing: 'east' });
  let source = inverter.output;
  for (let lamp = 0; lamp < lamps; lamp++) {
    const delayer = board.add('Delayer', 3 * lamp + 3, 3, { facing: 'east', delayTicks: 4 });
    board.wire(source, delayer.input());
    source = delayer.output;
    addLamp(board, source, 3 * lamp + 4, 5, RAINBOW[lamp % RAINBOW.length]!);
  }
  board.wire(source, board.peg(3 * lamps + 3, 1), board.peg(0, 1), inverter.input());
  return board;
}

/** One octave of C major. */
function piano(): BoardBuilder {
  const board = new BoardBuilder(26, 15, 0x7a4a26);
  [60, 62, 64, 65, 67, 69, 71, 72].forEach((note, key) => {
    const x = 3 * key + 2;
    const [button, singer] = [board.add('Button', x, 3, { color: 0xf2f2f2 }), board.add('Singer', x, 7, { note })];
    board.wire(button.output, singer.input());
    addLamp(board, singer.input(), x, 9, RAINBOW[key % RAINBOW.length]!);
    board.label('CDEFGABC'[key]!, x, 1);
  });
  return board;
}

const SAMPLER_INPUTS = 'ABCDEFG';
const SAMPLER_SETS = {
  Gates: 'A,B,AND,C,D,XOR,G,NOT\n0,0,0,0,0,0,0,1\n0,1,0,0,1,1,1,0\n1,0,0,1,0,1,0,1\n1,1,1,1,1,0,1,0',
  Latch: 'E,F,Latch,Note\n0,1,0,Follows E\n1,1,1,\n1,0,1,Closes\n0,0,1,Holds\n0,C,0,Takes E on a pulse',
};

function gateSampler(): BoardBuilder {
  const board = new BoardBuilder(27, 16, 0x1f5f46);
  const gates = { AndGate: 'AND', XorGate: 'XOR', DLatch: 'Latch', Inverter: 'NOT' } as const;
  (Object.keys(gates) as (keyof typeof gates)[]).forEach((name, column) => {
    const x = 6 * column + 3;
    const gate = board.add(name, x + 1, 6);
    for (let input = 0; input < (name === 'Inverter' ? 1 : 2); input++) {
      const on = name === 'XorGate' ? input === 0 : name !== 'Inverter';
      board.wire(board.add('Switch', x + 2 * input, 2, { on }).output, gate.input(input));
      board.label(SAMPLER_INPUTS[2 * column + input]!, x + 2 * input, 1);
    }
    addLamp(board, gate.output, x + 1, 9, LAMP.yellow);
    board.label(gates[name], x, 13, 4, 2);
  });
  return board;
}

/** A wall of lamps, each behind an Oracle that a slow clock works. */
function starField(): BoardBuilder {
  const board = new BoardBuilder(43, 24, 0x1b2150);
  const [inverter, delayer] = [board.add('Inverter', 1, 2), board.add('Delayer', 1, 4, { delayTicks: 12 })];
  board.wire(inverter.output, delayer.input());
  board.wire(delayer.output, board.peg(0, 6), board.peg(0, 1), inverter.input());
  for (let row = 0; row < 3; row++) {
    const oracles = Array.from({ length: 13 }, (_, column) => {
      const [x, z] = [3 * column + 3, 7 * row + 2];
      const oracle = board.add('Randomizer', x, z);
      addLamp(board, oracle.output, x, z + 2, RAINBOW[(row + column) % RAINBOW.length]!);
      return oracle.input();
    });
    board.wire(delayer.output, board.peg(2, 7 * row + 1), ...oracles);
  }
  return board;
}

const filesOf = (board: BoardBuilder) => [new File([board.toBytes()], 'data.partialworld')];

/** A few public boards, one with two versions and one that waits in staff's queue. */
export async function fillBoards(owner: Member, reporter: Member): Promise<void> {
  const share = (board: BoardBuilder, title: string, tags: string, description: string) =>
    uploadBoard(owner, async () => ({ file: filesOf(board), title, tags, description, visibility: 'public' }));

  const gates = await share(
    gateSampler(),
    'Four gates to try',
    'learning, logic',
    'Flip the switches and see what each gate does.',
  );
  for (const [name, csv] of Object.entries(SAMPLER_SETS))
    await storeDataSet(owner, gates.id, name, async () => new Blob([csv]));
  await testBoard(gates.id);
  await share(piano(), 'One-octave piano', 'music, lights', 'Eight buttons, eight Singers. Try **E D C D E E E**.');
  const stars = await share(starField(), 'Star field', 'lights, random', 'Each lamp has its own Oracle. *It flashes.*');
  await reportBoard(reporter, stars.id, { reason: 'The title should warn that it flashes.' });
  const lights = await share(
    runningLights(7),
    'Running lights',
    'lights, clock, learning',
    'A row of Delayers whose last output comes back through an Inverter.\n\nRaise the speed to make it race.',
  );
  await uploadVersion(owner, lights.id, async () => ({ file: filesOf(runningLights(10)), note: 'Ten lamps' }));
}
