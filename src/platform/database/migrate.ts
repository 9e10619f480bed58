import type { Knex } from 'knex';
import { MIGRATIONS } from '../../../migrations';
import { OperatorError } from '../../common/refusal';

const TABLE = 'migrations';
/** Any number, as long as every release uses the same. */
const UPGRADE_LOCK = 1_784_768_875;

function sourceOf(names: string[]): Knex.MigrationSource<string> {
  return {
    getMigrations: async () => names,
    getMigrationName: (name) => name,
    getMigration: async (name) => ({
      up: async (db) => MIGRATIONS[name]?.(db),
      down: () => Promise.reject(new Error('Migrations only go forward; restore a backup instead')),
    }),
  };
}

export async function appliedMigrations(db: Knex): Promise<string[]> {
  return (await db.schema.hasTable(TABLE))
    ? db<{ id: number; name: string }>(TABLE).orderBy('id').pluck('name')
    : [];
}

/** `subject` is what has had these migrations, such as "The database". */
export function refuseNewer(subject: string, applied: string[]): void {
  const unknown = applied.find((name) => !Object.hasOwn(MIGRATIONS, name));
  if (unknown) {
    throw new OperatorError(
      `${subject} comes from a newer release (migration ${unknown}). Upgrade Jarmok to open it.`,
    );
  }
}

export async function pendingMigrations(db: Knex): Promise<string[]> {
  const applied = await appliedMigrations(db);
  refuseNewer('The database', applied);
  return Object.keys(MIGRATIONS).filter((name) => !applied.includes(name));
}

/** With `wanted`, the schema is taken only as far as an older release had it. */
export async function migrate(db: Knex, wanted = Object.keys(MIGRATIONS)): Promise<void> {
  if ((await pendingMigrations(db)).length === 0) return;
  await db.migrate.latest({ migrationSource: sourceOf(wanted), tableName: TABLE });
}

/** PostgreSQL only: waits for any other process's upgrade. A process that dies lets go. */
export async function withUpgradeLock(db: Knex, work: () => Promise<void>): Promise<void> {
  await db.transaction(async (holder) => {
    await holder.raw('set local lock_timeout = 0');
    await holder.raw('select pg_advisory_xact_lock(?)', [UPGRADE_LOCK]);
    await work();
  });
}
