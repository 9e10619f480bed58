import type { Knex } from 'knex';
import { moment, words } from './columns';

interface Company {
  id: number;
  payments: number[];
}

const KEY = 'shipping.companies';
const FIRST_OWN_ID = 100;
const GLS_COURIER = 1;
const TABLES_WITH_COMPANY = ['orders', 'carts', 'feed_carriers'];

const NEW_COMPANIES: [id: number, days: number, kg: number, euros?: number, crowns?: number][] = [
  [15, 2, 15, 4.5, 109],
  [16, 1, 31.5, 4.9, 119],
  [17, 1, 15, 2.9, 79],
  [18, 1, 30, 4.9, 119],
  [19, 1, 15, 2.9],
  [20, 1, 31.5, undefined, 119],
  [21, 1, 15, undefined, 79],
  [22, 1, 30, undefined, 119],
  [23, 1, 15, undefined, 79],
];

function freeFrom(limit: number, price?: number): object[] {
  if (price === undefined) return [];
  return [
    { from: 0, price },
    { from: limit, price: 0 },
  ];
}

/**
 * The command line let an owner give their own delivery any number, also one that is now taken.
 * Orders keep the number of a delivery that has been removed since.
 */
async function vacateIds(db: Knex, companies: Company[]): Promise<void> {
  const used = new Set(companies.map(({ id }) => id));
  for (const table of TABLES_WITH_COMPANY) {
    const rows = db<{ company: number }>(table).whereNotNull('company');
    for (const id of await rows.distinct().pluck('company')) used.add(id);
  }
  for (const [taken] of NEW_COMPANIES.filter(([id]) => used.has(id))) {
    const id = Math.max(FIRST_OWN_ID - 1, ...used) + 1;
    used.add(id);
    for (const table of TABLES_WITH_COMPANY) {
      await db<{ company: number }>(table).where({ company: taken }).update({ company: id });
    }
    for (const company of companies) if (company.id === taken) company.id = id;
  }
}

/** A shop that has stored its own table of deliveries gets the new ones too, switched off. */
async function addCompanies(db: Knex): Promise<void> {
  const stored = await db('settings').where({ key: KEY }).first('value');
  const companies = JSON.parse(stored?.value ?? '[]') as Company[];
  await vacateIds(db, companies);
  if (!stored) return;
  const payments = companies.find(({ id }) => id === GLS_COURIER)?.payments ?? [1, 2, 10, 20, 30];
  const added = NEW_COMPANIES.map(([id, transitDays, maxWeightKg, euros, crowns]) => ({
    id,
    enabled: false,
    name: '',
    note: '',
    transitDays,
    maxWeightKg,
    payments,
    prices: { EUR: freeFrom(60, euros), CZK: freeFrom(1500, crowns) },
  }));
  await db('settings')
    .where({ key: KEY })
    .update({ value: JSON.stringify([...companies, ...added]) });
}

/** Each parcel of an order has its own packet, and its own news from the carrier. */
async function allowSeveralParcels(db: Knex): Promise<void> {
  await db.schema.alterTable('orders', (table) => {
    table.integer('parcel_count').notNullable().defaultTo(1);
  });
  await db.schema.alterTable('packets', (table) => {
    table.integer('position').notNullable().defaultTo(1);
    table.integer('parcel_count').notNullable().defaultTo(1);
    words(table, 'request_key');
    table.dropUnique(['order_id']);
    table.unique(['order_id', 'position']);
  });
  await db.schema.alterTable('parcel_states', (table) => table.dropPrimary());
  await db.schema.alterTable('parcel_states', (table) => {
    table.primary(['order_id', 'tracking_number']);
  });
}

export async function up(db: Knex): Promise<void> {
  await addCompanies(db);
  await allowSeveralParcels(db);
  await db.schema.createTable('handovers', (table) => {
    table.increments('id');
    table.text('carrier').notNullable();
    table.text('url').notNullable();
    moment(table, 'created_at').notNullable();
  });
}
