import type { Knex } from 'knex';
import { flag, link, moment, money, partOf, words } from './columns';

const PRESETS = ['faulty', 'damaged', 'wrong', 'other'];

/** What a claim and a withdrawal both have. */
function addCaseColumns(table: Knex.CreateTableBuilder): void {
  table.increments('id');
  partOf(table, 'order_id', 'orders');
  table.text('language').notNullable();
  words(table, 'note');
  words(table, 'iban');
  moment(table, 'created_at').notNullable();
  table.text('deadline').notNullable();
  table.text('outcome');
  words(table, 'answer');
  money(table, 'refund').notNullable().defaultTo(0);
  moment(table, 'closed_at');
  table.index('order_id');
  table.index(['outcome', 'deadline']);
}

export async function up(db: Knex): Promise<void> {
  await db.schema.createTable('claim_types', (table) => {
    table.increments('id');
    // Names the built-in texts, which hold until the owner saves their own.
    words(table, 'preset');
    flag(table, 'active', true);
  });
  await db('claim_types').insert(PRESETS.map((preset) => ({ preset })));

  await db.schema.createTable('claim_type_texts', (table) => {
    partOf(table, 'claim_type_id', 'claim_types');
    table.text('language').notNullable();
    for (const name of ['name', 'description', 'success', 'fail']) words(table, name);
    table.primary(['claim_type_id', 'language']);
  });

  await db.schema.createTable('claims', (table) => {
    addCaseColumns(table);
    link(table, 'type_id', 'claim_types').notNullable();
    words(table, 'type_name');
    table.text('remedy');
  });

  await db.schema.createTable('withdrawals', (table) => {
    addCaseColumns(table);
    table.text('key').notNullable();
    words(table, 'name');
    words(table, 'email');
    table.json('items').notNullable();
    flag(table, 'is_late');
    table.unique(['order_id', 'key']);
  });
}
