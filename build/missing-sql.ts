import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import * as bindings from '@prisma/schema-engine-wasm/schema_engine_bg';
import Sqlite from 'libsql';
import { type Migration, migrate } from '@/platform/database/migrate';

const wasm = await readFile('node_modules/@prisma/schema-engine-wasm/schema_engine_bg.wasm');
const imports = { './schema_engine_bg.js': bindings as unknown as WebAssembly.ModuleImports };
const { instance } = await WebAssembly.instantiate(wasm, imports);
(bindings as unknown as { __wbg_set_wasm(exports: unknown): void }).__wbg_set_wasm(instance.exports);
(instance.exports.__wbindgen_start as () => void)();

function schemaEngineOn(file: string): Promise<bindings.SchemaEngine> {
  const adapter = bindMigrationAwareSqlAdapterFactory(new PrismaLibSql({ url: pathToFileURL(file).href }));
  return bindings.SchemaEngine.new({ datamodels: undefined }, () => {}, adapter);
}

/** Prisma has no model for our record of migrations or for a full-text index, and would drop them. */
function dropUnmodelled(file: string): void {
  const sqlite = new Sqlite(file);
  const virtual = sqlite.prepare("SELECT name FROM pragma_table_list WHERE type = 'virtual'").all() as {
    name: string;
  }[];
  for (const { name } of [...virtual, { name: '_migrations' }]) sqlite.exec(`DROP TABLE "${name}"`);
  sqlite.close();
}

/** The SQL that takes a database with these migrations to prisma/schema; empty if it is there. */
export async function missingSql(migrations: Migration[]): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'backplane-migration-'));
  try {
    const file = join(folder, 'migrated.db');
    migrate(file, migrations);
    dropUnmodelled(file);
    const files = await Promise.all(
      (await readdir('prisma/schema')).map(async (path) => ({
        path,
        content: await readFile(`prisma/schema/${path}`, 'utf8'),
      })),
    );
    const { stdout, exitCode } = await (await schemaEngineOn(file)).diff({
      from: { tag: 'schemaDatasource', files, configDir: folder },
      to: { tag: 'schemaDatamodel', files },
      script: true,
      exitCode: true,
      filters: { externalTables: [], externalEnums: [] },
    });
    return exitCode === 0 ? '' : (stdout ?? '').trimEnd();
  } finally {
    await rm(folder, { recursive: true });
  }
}
