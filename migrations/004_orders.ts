import type { Knex } from 'knex';
import { flag, link, moment, money, partOf, tally, words } from './columns';

async function createOrders(db: Knex): Promise<void> {
  // Each distinct wording of the terms is kept once, for the orders that accepted it.
  await db.schema.createTable('accepted_terms', (table) => {
    table.increments('id');
    table.text('hash').notNullable().unique();
    table.text('title').notNullable();
    table.text('html').notNullable();
  });

  await db.schema.createTable('orders', (table) => {
    table.increments('id');
    table.bigInteger('number').notNullable().unique();
    table.text('reference').notNullable().unique();
    table.integer('cart_id').unique();
    table.text('submission_key').index();
    link(table, 'account_id', 'accounts');
    table.text('language').notNullable();
    table.text('currency').notNullable();
    table.text('tier').notNullable();
    table.text('tax_regime').notNullable();
    table.text('tax_country').notNullable();
    table.json('vat_proof');

    table.text('email').notNullable().index();
    table.text('phone').notNullable();
    table.json('delivery_address').notNullable();
    table.json('billing_address').notNullable();
    words(table, 'note');
    words(table, 'search_text');

    table.integer('company');
    words(table, 'company_name');
    table.json('pickup_point');
    table.integer('payment');
    tally(table, 'weight_grams');
    table.text('promised_send_day');
    table.text('promised_delivery_day');
    words(table, 'tracking_number');

    table.integer('voucher_id');
    words(table, 'voucher_code');
    table.json('voucher_terms');
    for (const name of ['subtotal', 'discount', 'shipping', 'alignment', 'total', 'vat']) {
      money(table, name).notNullable();
    }
    // The balances of the payments ledger.
    money(table, 'paid').notNullable().defaultTo(0);
    money(table, 'refunded').notNullable().defaultTo(0);
    money(table, 'refund_due').notNullable().defaultTo(0);
    // The balance of the order's credits.
    money(table, 'credited').notNullable().defaultTo(0);

    table.text('state').notNullable().defaultTo('placed');
    table.text('payment_state').notNullable().defaultTo('unpaid');
    table.text('fulfilment').notNullable().defaultTo('waiting');
    table.integer('revision').notNullable().defaultTo(1);

    link(table, 'terms_id', 'accepted_terms');
    flag(table, 'heureka_consent');
    flag(table, 'digital_consent');
    moment(table, 'created_at').notNullable().index();
    moment(table, 'reminded_at');
    moment(table, 'paid_at');
    moment(table, 'sent_at');
    moment(table, 'delivered_at');
    table.index('account_id');
    table.index(['voucher_id', 'state']);
    table.index(['state', 'fulfilment']);
    table.index(['state', 'payment_state']);
    table.index(['state', 'created_at']);
    // The sales report is read from this index alone.
    table.index(['created_at', 'state', 'currency', 'total', 'credited'], 'orders_sales_index');
  });
  await db.raw(
    'create index orders_delivered_index on orders (delivered_at) where delivered_at is not null',
  );
  // One index that began with the currency would draw every query that names a currency.
  for (const currency of ['EUR', 'CZK']) {
    await db.raw(`create index orders_total_${currency.toLowerCase()}_index on orders (total, id)
      where currency = '${currency}'`);
  }
}

/** What was taken back from an order by a refund or a cancellation. Rows never change. */
async function createCredits(db: Knex): Promise<void> {
  await db.schema.createTable('order_credits', (table) => {
    table.increments('id');
    partOf(table, 'order_id', 'orders');
    table.text('key').notNullable();
    table.text('reason').notNullable();
    money(table, 'amount').notNullable();
    moment(table, 'created_at').notNullable();
    table.unique(['order_id', 'key']);
  });

  await db.schema.createTable('order_credit_lines', (table) => {
    partOf(table, 'credit_id', 'order_credits');
    partOf(table, 'line_id', 'order_lines');
    table.integer('quantity').notNullable();
    money(table, 'amount').notNullable();
    table.primary(['credit_id', 'line_id']);
  });
}

export async function up(db: Knex): Promise<void> {
  await createOrders(db);

  // A correction adds the lines of a new revision; those of earlier ones stay as they were.
  await db.schema.createTable('order_lines', (table) => {
    table.increments('id');
    partOf(table, 'order_id', 'orders');
    table.integer('revision').notNullable();
    table.text('kind').notNullable();
    link(table, 'product_id', 'products');
    table.text('name').notNullable();
    words(table, 'code');
    table.integer('quantity').notNullable();
    money(table, 'unit_price').notNullable();
    money(table, 'discount').notNullable();
    table.integer('vat_rate');
    table.text('vat_class');
    flag(table, 'is_download');
    table.integer('seller_id').index();
    table.json('commissions').notNullable();
    tally(table, 'points');
    table.json('parts').notNullable();
    table.json('stock_use').notNullable();
    table.index(['order_id', 'revision']);
    table.index('product_id');
  });

  await db.schema.createTable('order_events', (table) => {
    table.increments('id');
    partOf(table, 'order_id', 'orders');
    table.text('kind').notNullable();
    table.json('details').notNullable();
    link(table, 'staff_id', 'accounts');
    moment(table, 'created_at').notNullable();
    table.index('order_id');
  });

  await createCredits(db);
}
