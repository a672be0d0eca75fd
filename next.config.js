/** @type {import('next').NextConfig} */
const config = {
  distDir: 'dist/web',
  poweredByHeader: false,
  // A title comes with its page for every reader. Streamed after it, it is missing for a moment on each refresh.
  htmlLimitedBots: /.*/,
  serverExternalPackages: ['libsql', '@libsql/client', '@prisma/adapter-libsql', 'mongodb-memory-server-core'],
  turbopack: {
    root: import.meta.dirname,
    resolveAlias: {
      // What next-intl's plugin would set; the plugin itself loads a native compiler that we have no use for.
      'next-intl/config': './app/messages/request.ts',
      'use-intl/format-message': './app/messages/format-message.ts',
    },
  },
  // Resized pictures would be cached in the package's folder, which may be read-only.
  images: { unoptimized: true },
  experimental: {
    // A process that renders only the tracker's pages need not load the others.
    preloadEntriesOnStart: !process.argv[1]?.endsWith('page-renderer.js'),
    // Next's cache of pages stays out of that folder too.
    isrFlushToDisk: false,
  },
  // `npm run typecheck` does this in CI, and a user's first start need not wait for it.
  typescript: { ignoreBuildErrors: true },
};

export default config;
