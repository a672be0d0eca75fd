/** @type {import('next').NextConfig} */
const config = {
  distDir: 'dist/web',
  poweredByHeader: false,
  serverExternalPackages: ['libsql', '@libsql/client', '@prisma/adapter-libsql', 'mongodb-memory-server-core'],
  // What next-intl's plugin would set; the plugin itself loads a native compiler that we have no use for.
  turbopack: { root: import.meta.dirname, resolveAlias: { 'next-intl/config': './app/messages/request.ts' } },
  // `npm run typecheck` does this in CI, and a user's first start need not wait for it.
  typescript: { ignoreBuildErrors: true },
};

export default config;
