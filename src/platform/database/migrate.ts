import type { Knex } from 'knex';
import { MIGRATIONS } from '../../../migrations';
import { OperatorError } from '../../common/refusal';

const TABLE = 'migrations';

const migrationSource: Knex.MigrationSource<string> = {
  getMigrations: async () => Object.keys(MIGRATIONS),
  getMigrationName: (name) => name,
  getMigration: async (name) => ({
    up: async (db) => MIGRATIONS[name]?.(db),
    down: () => Promise.reject(new Error('Migrations only go forward; restore a backup instead')),
  }),
};

export async function appliedMigrations(db: Knex): Promise<string[]> {
  return (await db.schema.hasTable(TABLE)) ? db(TABLE).pluck<string[]>('name') : [];
}

export async function migrate(db: Knex): Promise<void> {
  const applied = await appliedMigrations(db);
  const unknown = applied.find((name) => !(name in MIGRATIONS));
  if (unknown) {
    throw new OperatorError(
      `The database comes from a newer release (migration ${unknown}). Upgrade Jarmok to open it.`,
    );
  }
  if (applied.length === Object.keys(MIGRATIONS).length) return;
  await db.migrate.latest({ migrationSource, tableName: TABLE });
}
