import { dirname, join } from 'node:path';
import { findOnCondaForge, runProgram } from '@/platform/programs';

/** Without conda-forge's docker-compose, its tests are reported as skipped. It needs no Docker engine to read a file. */
export const findCompose = () => findOnCondaForge('docker-compose', '5', 'docker-compose');

/** docker-compose.yml as Compose understands it with these variables, and without the checkout's own .env. */
export async function readCompose(program, variables) {
  const args = ['--file', 'docker-compose.yml', '--project-directory', join(dirname(program), '..')];
  const { stdout } = await runProgram(program, [...args, 'config', '--format', 'json'], { env: variables });
  return JSON.parse(stdout);
}
