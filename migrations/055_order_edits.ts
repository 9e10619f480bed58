import type { Knex } from 'knex';
import { money } from './columns';

const CASH_ON_DELIVERY = 1;
const FEES = [
  { currency: 'EUR', key: 'shipping.cod_fee_eur', usual: 1 },
  { currency: 'CZK', key: 'shipping.cod_fee_czk', usual: 40 },
];

/** Older orders did not keep the fee apart from the postage, so today's fee stands in for it. */
async function separateFees(db: Knex): Promise<void> {
  for (const { currency, key, usual } of FEES) {
    const [stored] = await db('settings').where({ key }).pluck<string[]>('value');
    const fee = Math.round((stored === undefined ? usual : Number(JSON.parse(stored))) * 100);
    await db<Record<string, unknown>>('orders')
      .where({ currency, payment: CASH_ON_DELIVERY })
      .update({ payment_fee: db.raw(`case when shipping < ${fee} then shipping else ${fee} end`) });
  }
}

export async function up(db: Knex): Promise<void> {
  await db.schema.alterTable('orders', (table) => {
    money(table, 'payment_fee').notNullable().defaultTo(0);
    money(table, 'staff_discount').notNullable().defaultTo(0);
    table.json('staff_discount_terms');
  });
  await db.schema.alterTable('order_lines', (table) => {
    money(table, 'staff_discount').notNullable().defaultTo(0);
  });
  await separateFees(db);
}
