// `load-once WARM_UP FILE` loads both as the player's worker does, and prints what the second one took.
import { readFile } from 'node:fs/promises';
import { fileFromBytes } from '@/circuit/open/dropped-file';
import { openBoard } from '@/circuit/open/open-board';
import { layOut } from '@/circuit/parts/layout';
import { findPanel } from '@/circuit/player/panel';
import { Simulator } from '@/circuit/sim/simulator';
import { buildScenery } from '@/circuit/view/scenery';

export type Measurement = Awaited<ReturnType<typeof load>>;

async function load(file: string) {
  const [startedMs, startedCpu] = [performance.now(), process.cpuUsage()];
  const { board } = await openBoard([fileFromBytes(file, await readFile(file))]);
  const layout = layOut(board);
  const scenery = buildScenery(board, layout, findPanel(board, layout));
  new Simulator(board).run(1);
  const { user, system } = process.cpuUsage(startedCpu);
  return {
    components: board.save.components.count,
    wires: board.save.wires.count,
    // Reading the scenery last keeps it in memory beside the simulator.
    chunks: scenery.blocks.length,
    seconds: (performance.now() - startedMs) / 1000,
    cpuSeconds: (user + system) / 1e6,
    peakMegabytes: process.resourceUsage().maxRSS / 1024,
  };
}

await load(process.argv[2]!);
console.log(JSON.stringify(await load(process.argv[3]!)));
