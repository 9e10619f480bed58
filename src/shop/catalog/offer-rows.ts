import { groupBy, indexBy } from '../../common/lists';
import { DEFAULT_LANGUAGE, type Language } from '../../common/markets';
import type { MeasureFields } from '../../common/measures';
import { fromStored, inUnits } from '../../common/quantities';
import { marksFor, selectRows } from '../../platform/database';
import type { Shop } from '../shop';
import { LARGE_FAMILY } from './family-sizes';
import { INHERITED_FIELDS, inherit, withInherited } from './inheritance';
import type { PriceRow } from './prices';
import { addressSlug } from './product-slugs';
import { HAS_SELLERS_PART } from './sellers-parts';
import type { FamilyMember, ProductRow } from './types';

export interface StockedRow
  extends MeasureFields, Pick<ProductRow, 'availability' | 'backorder_days'> {
  manufactured: boolean;
  lead_days: number;
  stock: number | null;
}

type OwnColumns = Pick<
  ProductRow,
  | 'id'
  | 'parent_id'
  | 'type'
  | 'code'
  | 'ean'
  | 'visible'
  | 'category_id'
  | 'cart_limit'
  | 'vat_class'
  | 'weight_grams'
  | 'unit'
  | 'unit_amount'
  | 'no_withdrawal'
  | 'attachment_id'
  | 'is_gift_card'
  | 'seller_id'
>;

export interface OfferRow extends OwnColumns, StockedRow {
  name: string;
  slug: string;
  unlisted: boolean;
  parent_visible: boolean | null;
  parent_unlisted: boolean | null;
  parent_availability: ProductRow['availability'] | null;
  parent_category_id: number | null;
  file: string | null;
  width: number;
  height: number;
  /** Null when there is none, which saves the query for them. */
  a_variant: number | null;
  /** Null unless the family is large. */
  a_late_variant: number | null;
  a_ribbon: string | null;
  an_option: number | null;
  has_sellers_part: number | null;
}

export interface VariantRow extends StockedRow {
  id: number;
  parent_id: number;
  visible: boolean;
  vat_class: ProductRow['vat_class'];
}

export interface PartRow extends StockedRow, FamilyMember {
  product_id: number;
  part_id: number;
  quantity: number;
}

interface RibbonRow {
  product_id: number;
  value: string;
}

/** The rest of what offers are made of, by product id. */
export interface OfferRows {
  prices: Map<number, PriceRow[]>;
  variants: Map<number, VariantRow[]>;
  parts: Map<number, PartRow[]>;
  ribbons: Map<number, RibbonRow[]>;
}

export async function readProducts(
  shop: Shop,
  language: Language,
  ids: number[],
): Promise<OfferRow[]> {
  const rows = await selectRows<OfferRow>(
    shop.db,
    `select p.id, p.parent_id, p.type, p.code, p.ean, p.visible, p.category_id, p.cart_limit,
      p.vat_class, p.weight_grams, p.unit, p.unit_amount, p.attachment_id,
      p.no_withdrawal, p.is_gift_card,
      coalesce(p.seller_id, parent.seller_id) as seller_id,
      p.sold_by, p.quantity_min, p.quantity_step,
      p.manufactured, p.lead_days, ${inUnits('stock.quantity')} as stock,
      p.availability, p.backorder_days, p.unlisted,
      parent.unlisted as parent_unlisted, parent.availability as parent_availability,
      parent.visible as parent_visible, parent.category_id as parent_category_id,
      coalesce(own.name, home.name) as name,
      coalesce(${addressSlug('own')}, ${addressSlug('home')}) as slug,
      coalesce(pic.file, up.file) as file,
      coalesce(pic.width, up.width) as width, coalesce(pic.height, up.height) as height,
      (select id from products where parent_id = p.id limit 1) as a_variant,
      (select id from products where parent_id = p.id limit 1 offset ${LARGE_FAMILY})
        as a_late_variant,
      (select option_id from product_options
        where product_id = coalesce(p.parent_id, p.id) limit 1) as an_option,
      case when p.type = 'set' and ${HAS_SELLERS_PART} then 1 end as has_sellers_part,
      (select value from product_tags where product_id = p.id and type = 'ribbon' limit 1) as a_ribbon
    from products p
    join product_texts home on home.product_id = p.id and home.language = ?
    left join product_texts own on own.product_id = p.id and own.language = ?
    left join products parent on parent.id = p.parent_id
    left join stock_levels stock on stock.product_id = p.id
    left join product_pictures pic on pic.product_id = p.id and pic.position = 0
    left join product_pictures up on up.product_id = p.parent_id and up.position = 0
    where p.id in (${marksFor(ids)})`,
    [DEFAULT_LANGUAGE, language, ...ids],
  );
  return withInherited(shop, rows);
}

async function readVariants({ db }: Shop, parents: OfferRow[]): Promise<VariantRow[]> {
  if (parents.length === 0) return [];
  const byId = indexBy(parents, (parent) => parent.id);
  const ids = [...byId.keys()];
  const rows = await selectRows<VariantRow>(
    db,
    `select id, parent_id, visible, vat_class, sold_by, quantity_min, quantity_step,
      manufactured, lead_days, availability, backorder_days,
      ${inUnits('quantity')} as stock
    from products left join stock_levels on product_id = id
    where parent_id in (${marksFor(ids)})`,
    ids,
  );
  return rows.map((row) => inherit(INHERITED_FIELDS, row, byId.get(row.parent_id)));
}

async function readRibbons({ db }: Shop, ids: number[]): Promise<RibbonRow[]> {
  if (ids.length === 0) return [];
  return selectRows(
    db,
    `select product_id, value from product_tags
    where type = 'ribbon' and product_id in (${marksFor(ids)}) order by value`,
    ids,
  );
}

export async function readParts(shop: Shop, setIds: number[]): Promise<PartRow[]> {
  if (setIds.length === 0) return [];
  const parts = await shop
    .db('set_parts as s')
    .join('products as p', 'p.id', 's.part_id')
    .leftJoin('stock_levels as l', 'l.product_id', 's.part_id')
    .whereIn('s.product_id', setIds)
    .orderBy('s.part_id')
    .select<PartRow[]>(
      's.*',
      'p.id',
      'p.parent_id',
      'p.manufactured',
      'p.lead_days',
      'p.availability',
      'p.backorder_days',
      ...['p.sold_by', 'p.quantity_min', 'p.quantity_step'],
      shop.db.raw(`${inUnits('l.quantity')} as stock`),
    );
  return withInherited(shop, parts.map(fromStored));
}

function readPrices({ db }: Shop, ids: number[], parentIds: number[]): Promise<PriceRow[]> {
  const own = `select * from product_prices where product_id in (${marksFor(ids)})`;
  if (parentIds.length === 0) return selectRows(db, own, ids);
  const variants = `select id from products where parent_id in (${marksFor(parentIds)})`;
  return selectRows(db, `${own} or product_id in (${variants})`, [...ids, ...parentIds]);
}

/** A few queries, however many products there are. */
export async function readOfferRows(shop: Shop, products: OfferRow[]): Promise<OfferRows> {
  const ids = products.map((row) => row.id);
  const idsWhere = (holds: (row: OfferRow) => boolean): number[] =>
    products.filter(holds).map((row) => row.id);
  const parents = products.filter((row) => row.a_variant !== null);
  const parentIds = parents.map((row) => row.id);
  const setIds = idsWhere((row) => row.type === 'set');
  const ribbonedIds = idsWhere((row) => row.a_ribbon !== null);
  const variants = await readVariants(shop, parents);
  if (shop.stockRead) for (const { id } of [...products, ...variants]) shop.stockRead.add(id);
  return {
    prices: groupBy(await readPrices(shop, ids, parentIds), (row) => row.product_id),
    variants: groupBy(variants, (row) => row.parent_id),
    parts: groupBy(await readParts(shop, setIds), (row) => row.product_id),
    ribbons: groupBy(await readRibbons(shop, ribbonedIds), (row) => row.product_id),
  };
}
