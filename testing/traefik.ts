import { findOnCondaForge, findOnPath } from '@/platform/programs';

/** Traefik from PATH or conda-forge. Without either, its tests are reported as skipped. */
export async function findTraefik() {
  return (await findOnPath('traefik')) ?? findOnCondaForge('traefik', '3.7', 'traefik');
}
