import { type LogigatorBuild, startLogigator } from './logigator';
import type { Circuit, Engine } from './netlist';

export type PeerRequest = { build: LogigatorBuild; circuit: Circuit } | { ticks: number } | 'results';

let engine: Engine;

addEventListener('message', async ({ data }: MessageEvent<PeerRequest>) => {
  if (data === 'results') return postMessage(engine.results());
  if ('ticks' in data) engine.run(data.ticks);
  else engine = await startLogigator(data.build, data.circuit);
  postMessage([]);
});
