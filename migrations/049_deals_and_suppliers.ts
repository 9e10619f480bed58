import type { Knex } from 'knex';
import { flag, money, words } from './columns';

async function addSuppliers(db: Knex): Promise<void> {
  for (const name of ['products', 'stock_movements', 'order_lines']) {
    await db.schema.alterTable(name, (table) => {
      words(table, 'supplier');
      // In euros without VAT.
      money(table, 'price_purchase');
    });
  }
  await db.schema.alterTable('products', (table) => {
    words(table, 'shelf');
    table.index('supplier');
  });
}

async function addDeals(db: Knex): Promise<void> {
  await db.schema.createTable('deals', (table) => {
    table.increments('id');
    table.text('name').notNullable();
    flag(table, 'active', true);
    table.text('starts_on');
    table.text('ends_on');
    table.json('category_ids').notNullable();
    table.json('product_ids').notNullable();
  });
  await db.schema.alterTable('orders', (table) => {
    money(table, 'deal_saving').notNullable().defaultTo(0);
    table.json('deal_terms');
  });
  await db.schema.alterTable('order_lines', (table) => {
    table.integer('deal_id');
    money(table, 'deal_saving').notNullable().defaultTo(0);
  });
}

/** Such a set pays the seller of its part nothing. Today's tasks name it to the owner. */
async function hideSetsWithSellersGoods(db: Knex): Promise<void> {
  const sets = db('set_parts as s')
    .join('products as whole', 'whole.id', 's.product_id')
    .join('products as part', 'part.id', 's.part_id')
    .leftJoin('products as parent', 'parent.id', 'part.parent_id')
    .whereRaw('coalesce(part.seller_id, parent.seller_id) <> coalesce(whole.seller_id, 0)')
    .select('s.product_id');
  await db('products').whereIn('id', sets).update({ visible: false });
}

export async function up(db: Knex): Promise<void> {
  await addSuppliers(db);
  await addDeals(db);
  await hideSetsWithSellersGoods(db);
}
