import type { Knex } from 'knex';
import type { Instant } from '../../common/dates';
import type { Language } from '../../common/markets';
import { type Shop, remember } from '../shop';
import { addressSlug } from './product-slugs';

/** A part is a range of ids, so it is read by the primary key, and a product never moves. */
export const IDS_PER_SITEMAP_PART = 2000;

export interface ProductSlug {
  id: number;
  language: Language;
  slug: string;
  updatedAt: Instant;
}

/** Products with a page of their own: visible, not unlisted, and priced themselves or through a variant. */
function publicProducts({ db }: Shop): Knex.QueryBuilder {
  const priced = (column: string): Knex.QueryBuilder =>
    db('product_prices')
      .select('product_id')
      .where('product_id', db.ref(column))
      .where({ currency: 'EUR', tier: 'retail' });
  const variants = db('products as v').select('v.id').where('v.parent_id', db.ref('p.id'));
  const soldVariants = variants.clone().where('v.visible', true).whereExists(priced('v.id'));
  return db('products as p')
    .whereNull('p.parent_id')
    .where({ 'p.visible': true, 'p.unlisted': false })
    .where((either) =>
      either
        .where((alone) => alone.whereNotExists(variants).whereExists(priced('p.id')))
        .orWhereExists(soldVariants),
    );
}

/** The numbers, from 1, of the parts that hold a product. It reads one row for each. */
export function listSitemapParts(shop: Shop): Promise<number[]> {
  const { db } = shop;
  const size = IDS_PER_SITEMAP_PART;
  const next = publicProducts(shop)
    .whereRaw(`p.id > parts.part * ${size}`)
    .orderBy('p.id')
    .limit(1)
    .select(db.raw(`(p.id - 1) / ${size} + 1`));
  const hops = db.raw('select 0 union all select ? from parts where part is not null', [next]);
  return remember(shop, 'sitemap parts', ['products', 'offers'], async () =>
    // eslint-disable-next-line no-restricted-syntax -- A recursive query is no table.
    db
      .withRecursive('parts', ['part'], hops)
      .from('parts')
      .where('part', '>', 0)
      .orderBy('part')
      .pluck<number[]>('part'),
  );
}

/** A row for each language that a product has a text in. */
export async function listSitemapProducts(shop: Shop, part: number): Promise<ProductSlug[]> {
  const lastId = part * IDS_PER_SITEMAP_PART;
  const slug = shop.db.raw(`${addressSlug('t')} as slug`);
  // eslint-disable-next-line no-restricted-syntax -- The shared query has no type.
  return publicProducts(shop)
    .join('product_texts as t', 't.product_id', 'p.id')
    .whereBetween('p.id', [lastId - IDS_PER_SITEMAP_PART + 1, lastId])
    .orderBy('p.id')
    .select<ProductSlug[]>('p.id', 't.language', slug, 'p.updated_at as updatedAt');
}
