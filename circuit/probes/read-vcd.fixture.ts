import { parse } from 'vcd-parser';

/** Reads a file with a library that is not ours. Gives each variable's value in a tick. */
export async function readVcd(text: string) {
  const { signal, endtime } = await parse(text);
  const variables = signal.map(({ signalName, size, wave }) => ({
    name: signalName,
    size,
    at: (tick: number) => BigInt(`0b${wave.findLast(([time]) => Number(time) <= tick)[1]}`),
  }));
  return { variables, lastTick: Number(endtime) };
}
