/** The regular price gets a table of its own, and a variant keeps only what differs from its parent. */
import type { Knex } from 'knex';
import { money, partOf, words } from './columns';

const SAME_PRICE = `held.product_id = product_prices.product_id
  and held.currency = product_prices.currency and product_prices.tier = 'retail'`;

async function separateRegularPrices(db: Knex): Promise<void> {
  await db.schema.createTable('regular_prices', (table) => {
    partOf(table, 'product_id', 'products');
    table.text('currency').notNullable();
    table.text('tier').notNullable();
    money(table, 'amount').notNullable();
    table.primary(['product_id', 'currency', 'tier']);
  });
  await db.schema.alterTable('product_prices', (table) => {
    money(table, 'regular_amount').notNullable().defaultTo(0);
    table.integer('sale_id');
  });
  await db.raw(`create index product_prices_sale_index on product_prices (sale_id, product_id)
    where sale_id is not null`);

  // A price that is not the sale's was imported during the sale, and is the regular one.
  const held = `from sale_prices held where ${SAME_PRICE} and held.sale_amount = product_prices.amount`;
  await db.raw(`update product_prices set sale_id = (select held.sale_id ${held}),
    regular_amount = coalesce((select held.regular_amount ${held}), amount)`);
  await db.raw(`insert into regular_prices (product_id, currency, tier, amount)
    select product_id, currency, tier, regular_amount from product_prices`);
  await db.schema.dropTable('sale_prices');

  const lowest = `select min(r.regular_amount) from product_prices r
    join products p on p.id = r.product_id where r.currency = 'EUR' and r.tier = 'retail'`;
  await db.raw(`update product_figures set price = coalesce(
    (${lowest} and p.parent_id = product_figures.product_id),
    (${lowest} and p.id = product_figures.product_id))`);
}

interface SalePrice {
  product_id: number;
  amount: number;
  regular_amount: number;
  euros: number;
  kind: string;
  value: number;
}

/** In place, because a new rounding must neither end a running reduction nor begin another. */
async function roundSalesToTenths(db: Knex, now: number): Promise<void> {
  const prices = await db('product_prices as r')
    .join('sales as s', 's.id', 'r.sale_id')
    .join('regular_prices as e', 'e.product_id', 'r.product_id')
    .where({ 'r.currency': 'CZK', 'e.currency': 'EUR', 'e.tier': 'retail' })
    .whereBetween('r.amount', [1, 5000])
    .select<SalePrice[]>('r.*', 'e.amount as euros', 's.kind', 's.value');
  for (const { product_id, regular_amount: regular, euros, kind, value, amount: old } of prices) {
    const exact =
      kind === 'percent' ? (regular * (10_000 - value)) / 10_000 : (regular * value) / euros;
    const amount = Math.min(regular, Math.max(1, Math.round(exact / 10)) * 10);
    if (exact >= 5000 || amount === old) continue;
    const key = { product_id, currency: 'CZK', tier: 'retail' } as const;
    await db('product_prices').where(key).update({ amount });
    await db('price_history').insert({ ...key, amount, changed_at: now });
  }
}

/** SQLite drops a constraint only by rebuilding the table, which would lose its triggers. */
async function allowNull(db: Knex, column: string, definition: string): Promise<void> {
  await db.raw(`alter table products add column nullable ${definition}`);
  await db.raw(`update products set nullable = ${column}`);
  await db.raw(`alter table products drop column ${column}`);
  await db.raw(`alter table products rename column nullable to ${column}`);
}

/** The column, its empty value, and the column that must be inherited for it to be. */
const FIELDS: [string, '' | null, string?][] = [
  ['vat_class', null],
  ['weight_grams', null],
  ['cart_limit', null],
  ['manufactured', null],
  ['lead_days', null],
  ['unit', null],
  ['unit_amount', null, 'unit is null'],
  ['manufacturer', ''],
  ['manufacturer_contact', '', "manufacturer = ''"],
  ['video_url', ''],
];

async function inheritFields(db: Knex): Promise<void> {
  await allowNull(db, 'vat_class', "text default 'standard'");
  await allowNull(db, 'manufactured', 'boolean default false');
  await allowNull(db, 'lead_days', 'integer default 0');
  for (const [column, blank, condition = 'true'] of FIELDS) {
    await db('products')
      .whereNotNull('parent_id')
      .whereRaw(condition)
      .whereRaw(
        `${column} = (select up.${column} from products up where up.id = products.parent_id)`,
      )
      .update({ [column]: blank });
  }
}

/** Each price, after those that must be inherited for it to be. */
const PRICES: [string, string, string][] = [
  ['EUR', 'retail', 'false'],
  ['CZK', 'retail', "own.currency = 'EUR' and own.tier = 'retail'"],
  ['EUR', 'wholesale', "own.currency = 'EUR' and own.tier = 'retail'"],
  ['CZK', 'wholesale', "own.currency = 'EUR'"],
];

async function inheritPrices(db: Knex): Promise<void> {
  for (const [currency, tier, leader] of PRICES) {
    await db.raw(
      `delete from regular_prices where currency = ? and tier = ?
        and amount = (select up.amount from products v
          join regular_prices up on up.product_id = v.parent_id
          where v.id = regular_prices.product_id and up.currency = ? and up.tier = ?)
        and not exists (select 1 from regular_prices own
          where own.product_id = regular_prices.product_id and ${leader})`,
      [currency, tier, currency, tier],
    );
  }
}

function ofParent(column: string, language = 'product_texts.language'): string {
  return `(select up.${column} from products v join product_texts up on up.product_id = v.parent_id
    where v.id = product_texts.product_id and up.language = ${language})`;
}

async function inheritTexts(db: Knex): Promise<void> {
  await db.schema.alterTable('product_texts', (table) => {
    // What a variant says itself: a whole name, or what follows its parent's. Null for a product.
    table.text('own_name');
    words(table, 'name_ending');
  });
  const ofVariants = (): Knex.QueryBuilder =>
    db('product_texts').whereIn(
      'product_id',
      db('products').whereNotNull('parent_id').select('id'),
    );
  for (const column of ['description', 'safety']) {
    await ofVariants()
      .whereRaw(`${column} = ${ofParent(column)}`)
      .update({ [column]: '' });
  }
  const parentName = `coalesce(${ofParent('name')}, ${ofParent('name', "'sk'")})`;
  const ending = `substr(name, length(${parentName}) + 1)`;
  await ofVariants().update({ own_name: db.ref('name') });
  await ofVariants()
    .whereRaw(`substr(name, 1, length(${parentName})) = ${parentName}`)
    .whereRaw(`substr(${ending}, 1, 1) in ('', ' ', ',', ':', '-', '–')`)
    .update({ own_name: '', name_ending: db.raw(ending) });
}

/** The shop's own rules work out the names and prices that follow, as soon as it runs. */
async function queueRefresh(db: Knex): Promise<void> {
  const wanted = {
    'products.families': await db('products').whereNotNull('parent_id').first<unknown>('id'),
    'sales.run': await db('sales').first<unknown>('id'),
  };
  for (const [name, isNeeded] of Object.entries(wanted)) {
    if (isNeeded)
      await db('jobs').insert({ name, payload: '{}', run_at: 0, created_at: Date.now() });
  }
}

export async function up(db: Knex): Promise<void> {
  await separateRegularPrices(db);
  await roundSalesToTenths(db, Date.now());
  await inheritFields(db);
  await inheritPrices(db);
  await inheritTexts(db);
  await queueRefresh(db);
}
