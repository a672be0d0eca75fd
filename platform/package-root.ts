import { join } from 'node:path';

/** A path inside the installed package. The launcher names the root, as bundled code cannot tell where it came from. */
export function packagePath(...parts: string[]): string {
  return join(/* turbopackIgnore: true */ process.env.BACKPLANE_PACKAGE_ROOT ?? process.cwd(), ...parts);
}
