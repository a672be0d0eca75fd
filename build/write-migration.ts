// `npm run migration -- NAME` writes the SQL that takes the existing migrations to prisma/schema.
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import * as bindings from '@prisma/schema-engine-wasm/schema_engine_bg';
import { readMigrations } from '@/platform/database/migrate';

async function loadSchemaEngine(): Promise<bindings.SchemaEngine> {
  const wasm = await readFile('node_modules/@prisma/schema-engine-wasm/schema_engine_bg.wasm');
  const imports = { './schema_engine_bg.js': bindings as unknown as WebAssembly.ModuleImports };
  const { instance } = await WebAssembly.instantiate(wasm, imports);
  (bindings as unknown as { __wbg_set_wasm(exports: unknown): void }).__wbg_set_wasm(instance.exports);
  (instance.exports.__wbindgen_start as () => void)();
  const adapter = bindMigrationAwareSqlAdapterFactory(new PrismaLibSql({ url: ':memory:' }));
  return bindings.SchemaEngine.new({ datamodels: undefined }, () => {}, adapter);
}

const name = process.argv[2];
if (!name || !/^[a-z0-9-]+$/.test(name)) throw new Error('Name the migration: npm run migration -- add-labels');

await mkdir('prisma/migrations', { recursive: true });
const migrations = readMigrations();
const files = await Promise.all(
  (await readdir('prisma/schema')).map(async (path) => ({
    path,
    content: await readFile(`prisma/schema/${path}`, 'utf8'),
  })),
);
const { stdout: sql, exitCode } = await (await loadSchemaEngine()).diff({
  from: {
    tag: 'migrations',
    baseDir: 'prisma/migrations',
    lockfile: { path: 'migration_lock.toml', content: 'provider = "sqlite"' },
    shadowDbInitScript: '',
    migrationDirectories: migrations.map((migration) => ({
      path: migration.name,
      migrationFile: { path: 'migration.sql', content: { tag: 'ok', value: migration.sql } },
    })),
  },
  to: { tag: 'schemaDatamodel', files },
  script: true,
  exitCode: true,
  filters: { externalTables: [], externalEnums: [] },
});

if (exitCode === 0 || !sql) {
  console.log('The migrations already match the schema.');
} else {
  const folder = `prisma/migrations/${String(migrations.length + 1).padStart(4, '0')}-${name}`;
  await mkdir(folder);
  await writeFile(`${folder}/migration.sql`, `${sql.trimEnd()}\n`);
  console.log(`Wrote ${folder}/migration.sql`);
}
