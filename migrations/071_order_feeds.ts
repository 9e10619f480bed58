import type { Knex } from 'knex';
import { watchParts, watchRecords, watchShared } from './feeds';

const LIMITED_TO_PRODUCTS = "cast(product_ids as text) <> '[]'";

async function watchOrders(db: Knex): Promise<void> {
  await watchRecords(db, 'order', 'orders', 'number');
  // Lines are added only with their order or its next revision, which is noted already.
  await watchParts(db, 'order', 'order_lines', 'order_id', { events: ['update'] });
  // An invoice that had to wait may bring another VAT.
  await watchParts(db, 'order', 'invoices', 'order_id', { events: ['insert'] });
  await watchParts(db, 'order', 'withdrawals', 'order_id', { columns: ['outcome'] });
}

async function watchCustomers(db: Knex): Promise<void> {
  const profile = ['email', 'first_name', 'last_name', 'phone', 'language', 'price_group'];
  await watchRecords(db, 'customer', 'accounts', 'id', {
    columns: [...profile, 'order_count', 'points', 'activated_at', 'erased_at'],
  });
  await watchParts(db, 'customer', 'account_roles', 'account_id');
  await watchParts(db, 'customer', 'account_contacts', 'account_id', {
    columns: ['value', 'is_main'],
  });
}

/** A voucher shows the codes of its products. The index spares a product's change all the others. */
async function watchVouchers(db: Knex): Promise<void> {
  await watchRecords(db, 'voucher', 'vouchers', 'code');
  await db.raw(`create index vouchers_of_products on vouchers (id) where ${LIMITED_TO_PRODUCTS}`);
  const listed =
    "replace(replace(replace(cast(product_ids as text), ' ', ''), '[', ','), ']', ',')";
  const naming = (row: string): string =>
    `select id from vouchers where ${LIMITED_TO_PRODUCTS}
      and ${listed} like '%,' || ${row}.id || ',%'`;
  await watchShared(db, 'voucher', 'products', naming, {
    columns: ['code'],
    events: ['update', 'delete'],
  });
}

export async function up(db: Knex): Promise<void> {
  await watchOrders(db);
  await watchCustomers(db);
  await watchRecords(db, 'invoice', 'invoices', 'number');
  await watchVouchers(db);
}
