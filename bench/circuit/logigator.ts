import type { Circuit, Engine } from './netlist';

interface Logigator {
  HEAPU8: Uint8Array;
  HEAP32: Int32Array;
  _malloc(bytes: number): number;
  initLinks(count: number): void;
  initComponents(count: number): void;
  initComponent(
    index: number,
    type: number,
    inputs: number,
    outputs: number,
    inputCount: number,
    outputCount: number,
    op1: 0,
    op2: 0,
  ): void;
  initBoard(): void;
  start(ticks: number, milliseconds: number): void;
  getLinks(): number;
}

const LOGIGATOR_TYPES = { not: 1, and: 2, or: 3, xor: 4, buffer: 5 } as const;
const NO_TIME_LIMIT_MS = 2 ** 31 - 1;

/** Emscripten's script and its WebAssembly. Under Node the script also needs `require`. */
export interface LogigatorBuild {
  source: string;
  wasmBinary: Uint8Array;
  require?: unknown;
}

async function load({ source, wasmBinary, require }: LogigatorBuild): Promise<Logigator> {
  const module = { wasmBinary };
  await new Promise((onRuntimeInitialized) => {
    new Function('Module', 'require', '__dirname', source)(
      Object.assign(module, { onRuntimeInitialized }),
      require,
      '',
    );
  });
  return module as unknown as Logigator;
}

export async function startLogigator(build: LogigatorBuild, { gates, netCount, results }: Circuit): Promise<Engine> {
  const peer = await load(build);
  peer.initLinks(netCount);
  peer.initComponents(gates.length);
  const pins = peer._malloc(12);
  gates.forEach(({ type, a, b, out }, index) => {
    if (type === 'relay' || type === 'delayer') throw new Error(`Logigator has no ${type}.`);
    peer.HEAP32.set([a, b, out], pins / 4);
    peer.initComponent(
      index,
      LOGIGATOR_TYPES[type],
      pins,
      pins + 8,
      type === 'not' || type === 'buffer' ? 1 : 2,
      1,
      0,
      0,
    );
  });
  peer.initBoard();
  return {
    run: (ticks) => peer.start(ticks, NO_TIME_LIMIT_MS),
    results() {
      const start = peer.getLinks();
      return results.map((net) => peer.HEAPU8[start + net]!);
    },
  };
}
