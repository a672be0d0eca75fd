import { type Board, partOf } from '@/circuit/parts/board';
import { buildLists, forEachItem, lengthOf } from '@/circuit/sim/lists';
import { findDrivers, findLinkEnds } from '@/circuit/sim/wiring';

/** For each cluster, 1 if no output of the board can reach it, whichever Relays conduct. */
export function undrivenClusters(board: Board): Uint8Array {
  const links = new Int32Array(board.save.components.count)
    .map((_, part) => part)
    .filter((part) => ['relay', 'fastBuffer'].includes(partOf(board, part).behaviour));
  const { clusters, endIsFed } = findLinkEnds(board, links);
  const fed = buildLists(board.clusterCount, (add) => {
    for (let end = 0; end < clusters.length; end++) if (endIsFed[end]) add(clusters[end ^ 1]!, clusters[end]!);
  });
  const drivers = findDrivers(board);
  const isUndriven = new Uint8Array(board.clusterCount).fill(1);
  const reached: number[] = [];
  const reach = (cluster: number) => {
    if (isUndriven[cluster]) reached.push(cluster);
    isUndriven[cluster] = 0;
  };
  for (let cluster = 0; cluster < board.clusterCount; cluster++) if (lengthOf(drivers, cluster) > 0) reach(cluster);
  for (const cluster of reached) forEachItem(fed, cluster, reach);
  return isUndriven;
}
