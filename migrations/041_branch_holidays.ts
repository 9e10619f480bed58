import type { Knex } from 'knex';

export async function up(db: Knex): Promise<void> {
  await db.schema.alterTable('branches', (table) => {
    table.string('holiday_from', 10);
    table.string('holiday_until', 10);
  });
  // GLS's list (company 14) is read again at once, for the points that take no parcels.
  await db('branch_refreshes').where({ company: 14 }).delete();
}
