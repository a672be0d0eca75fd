import type { InstrumentFolder } from './sfz/paths';

/** The files under a URL that ends in `/`. */
export function httpFolder(baseUrl: string): InstrumentFolder {
  return {
    async read(path) {
      // Sample names hold `#`, as in D#4.wav.
      const response = await fetch(baseUrl + path.split('/').map(encodeURIComponent).join('/'));
      if (response.status === 404) return undefined;
      if (!response.ok) throw new Error(`the server answered ${response.status} for ${path}`);
      return new Uint8Array(await response.arrayBuffer());
    },
  };
}
