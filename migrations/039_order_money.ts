import type { Knex } from 'knex';
import { flag, moment, money } from './columns';

const CASH_ON_DELIVERY = 1;

async function settingOf<Value>(db: Knex, key: string, usual: Value): Promise<Value> {
  const [stored] = await db('settings').where({ key }).pluck<string[]>('value');
  return stored === undefined ? usual : (JSON.parse(stored) as Value);
}

/** An order's own figures tell whether it was rounded, unless its total came out round by itself. */
async function freezeRounding(db: Knex): Promise<void> {
  const isRound = "total % (case currency when 'CZK' then 100 else 5 end) = 0";
  const aligned = db('orders').where({ payment: CASH_ON_DELIVERY }).orWhereNot({ alignment: 0 });
  if ((await settingOf<string>(db, 'prices.align', 'all')) === 'all') {
    void aligned.orWhereRaw(isRound);
  }
  await aligned.update({ is_aligned: true });
}

/** A line in crowns or without VAT gets the nearest price that gives the points it promised. */
async function freezeEuroPrices(db: Knex): Promise<void> {
  const goods = (): Knex.QueryBuilder => db('order_lines').whereNotNull('product_id');
  const inCrowns = db('orders').where({ currency: 'CZK' }).select('id');
  const exempt = db('orders').where({ tax_regime: 'exempt' }).select('id');
  const rate = Math.round((await settingOf(db, 'prices.czk_rate', 25)) * 10_000);
  await goods().update({ euro_price: db.raw('unit_price') });
  await goods()
    .whereIn('order_id', inCrowns)
    .update({ euro_price: db.raw(`unit_price * 10000 / ${rate}`) });

  const estimated = (): Knex.QueryBuilder =>
    goods().whereIn(
      'order_id',
      db('orders').whereIn('id', inCrowns).orWhereIn('id', exempt).select('id'),
    );
  const highest = '(points * 100 + 99) / quantity';
  const lowest = '(points * 100 + quantity - 1) / quantity';
  await estimated()
    .whereRaw(`euro_price > ${highest}`)
    .update({ euro_price: db.raw(highest) });
  await estimated()
    .whereRaw(`euro_price < ${lowest}`)
    .update({ euro_price: db.raw(lowest) });
}

async function lastCaseIban(db: Knex, orderId: number): Promise<string> {
  const cases: { iban: string; created_at: number }[] = [];
  for (const register of ['claims', 'withdrawals']) {
    const query = db(register)
      .where({ order_id: orderId })
      .whereIn('outcome', ['refund', 'accepted']);
    cases.push(...(await query.whereNot({ iban: '' }).select<typeof cases>('iban', 'created_at')));
  }
  return cases.sort((one, other) => other.created_at - one.created_at)[0]?.iban ?? '';
}

/** What was credited while a carrier held the cash is owed to the buyer, who paid in full. */
async function oweCreditedCash(db: Knex): Promise<void> {
  const orders = await db('orders')
    .where({ state: 'placed', paid: 0 })
    .where('cash_to_collect', '>', 0)
    .where('credited', '>', 0)
    .select<{ id: number; credited: number; currency: string }[]>('id', 'credited', 'currency');
  for (const { id, credited, currency } of orders) {
    const credits = db('order_credits').where({ order_id: id }).orderBy('id');
    const [creditedAt] = await credits.pluck<number[]>('created_at');
    await db<Record<string, unknown>>('refunds').insert({
      order_id: id,
      reason: 'refund',
      amount: credited,
      currency,
      iban: await lastCaseIban(db, id),
      created_at: creditedAt,
    });
    await db('orders').where({ id }).update({ refund_due: credited });
  }
}

export async function up(db: Knex): Promise<void> {
  await db.schema.alterTable('orders', (table) => {
    flag(table, 'is_aligned');
    moment(table, 'first_paid_at');
    money(table, 'cash_to_collect').notNullable().defaultTo(0);
  });
  await db.schema.alterTable('order_lines', (table) => {
    money(table, 'euro_price').notNullable().defaultTo(0);
  });
  await db.schema.alterTable('payments', (table) => {
    table.integer('reverses_id').unique();
  });

  await freezeRounding(db);
  await freezeEuroPrices(db);
  await db('orders')
    .whereNotNull('paid_at')
    .update({ first_paid_at: db.raw('paid_at') });
  await db('orders')
    .where({ payment: CASH_ON_DELIVERY })
    .whereNotNull('sent_at')
    .whereRaw('(paid_at is null or paid_at > sent_at)')
    .update({ cash_to_collect: db.raw('total') });
  await oweCreditedCash(db);
  await db('orders')
    .where({ payment_state: 'refunded' })
    .whereRaw('total - credited + refund_due > 0')
    .update({ payment_state: 'partly_paid' });
}
