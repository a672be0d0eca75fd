import { defineConfig } from 'prisma/config';

// `prisma generate` does not run the native schema engine, but downloads it unless this names an existing file.
process.env.PRISMA_SCHEMA_ENGINE_BINARY ??= process.execPath;

export default defineConfig({ schema: 'prisma/schema' });
