import { type ListQuery, type Paged, indexBy } from '../../common/lists';
import { type Currency, type Minor, scale, sum } from '../../common/money';
import { amountOf, fromStored } from '../../common/quantities';
import { found, invalidFields, notFound } from '../../common/refusal';
import { COMMISSION_MODE } from '../../common/sellers';
import { insertRow } from '../../platform/database';
import { foldedSql, readListPage } from '../../platform/database/listing';
import { orderLineKey } from '../options';
import type { CommissionTerms, FrozenCommission, NewOrderLine, OrderLine } from '../orders';
import { toEuros } from '../pricing';
import type { Shop } from '../shop';
import type { CommissionType } from './types';

const HUNDRED_PERCENT = 10_000;

export interface CommissionGroup {
  id: number;
  product_id: number;
  type_ids: number[];
}

/** Those that are switched on. */
export function listCommissionTypes({ db }: Shop): Promise<CommissionType[]> {
  return db('commission_types').where({ active: true }).orderBy('id').select();
}

export function pageCommissionTypes({ db }: Shop, list: ListQuery): Promise<Paged<CommissionType>> {
  const query = db('commission_types');
  return readListPage(query, list, {
    search: ['name'],
    sorts: { name: foldedSql(query, 'name') },
    order: 'id',
  });
}

export async function loadCommissionType({ db }: Shop, id: number): Promise<CommissionType> {
  return found(await db('commission_types').where({ id }).first());
}

export async function saveCommissionType(
  { db }: Shop,
  { id, ...type }: Omit<CommissionType, 'id'> & { id?: number },
): Promise<number> {
  if (type.mode === COMMISSION_MODE.percent && type.value > HUNDRED_PERCENT) {
    throw invalidFields({ value: { key: 'fields.tooBig', values: { limit: 100 } } });
  }
  if (type.min !== null && type.max !== null && type.min > type.max) {
    throw invalidFields({ min: 'admin-sellers.commissions.minAboveMax' });
  }
  if (id === undefined) return insertRow(db, 'commission_types', type);
  if (!(await db('commission_types').where({ id }).update(type))) throw notFound();
  return id;
}

/** By product id. */
export async function loadLatestGroups(
  { db }: Shop,
  productIds: number[],
): Promise<Map<number, CommissionGroup>> {
  const groups = await db('commission_groups')
    .whereIn('product_id', productIds)
    .orderBy('id')
    .select('id', 'product_id', 'type_ids');
  return indexBy(groups, (group) => group.product_id);
}

/** Makes the choice the product's latest group, unless it is that already. */
export async function chooseCommissionTypes(
  shop: Shop,
  productId: number,
  chosenIds: number[],
): Promise<void> {
  const types = (await listCommissionTypes(shop)).filter(({ id }) => chosenIds.includes(id));
  if (types.length < new Set(chosenIds).size) {
    throw invalidFields({ commission_types: 'fields.choice' });
  }
  const typeIds = JSON.stringify(types.filter((type) => type.optional).map((type) => type.id));
  const latest = (await loadLatestGroups(shop, [productId])).get(productId);
  if (JSON.stringify(latest?.type_ids) === typeIds) return;
  const group = { product_id: productId, type_ids: typeIds, created_at: shop.clock.now() };
  await shop.db('commission_groups').insert(group);
}

/** Every compulsory type, and the optional ones that were chosen. */
export function typesInForce(types: CommissionType[], chosenIds: number[] = []): CommissionType[] {
  return types.filter((type) => !type.optional || chosenIds.includes(type.id));
}

export function commissionAt(type: CommissionTerms, unitPrice: Minor): FrozenCommission {
  if (unitPrice < (type.trigger ?? 0)) return { perPiece: 0, cap: null };
  const isPercent = type.mode === COMMISSION_MODE.percent;
  const asked = isPercent ? scale(unitPrice, type.value, HUNDRED_PERCENT) : type.value;
  const perPiece = Math.min(Math.max(asked, type.min ?? 0), type.max ?? Infinity);
  return { perPiece, cap: type.cap ?? null };
}

/** A line with quantity breaks keeps the terms too, since a correction may give it another price. */
function freezeCommission(
  { mode, value, trigger, min, max, cap }: CommissionTerms,
  line: NewOrderLine,
  euroPrice: Minor,
): FrozenCommission {
  const terms = { mode, value, trigger, min, max, cap };
  return { ...commissionAt(terms, euroPrice), ...(line.breaks && { terms }) };
}

/** After a refund or a correction, a line pays what its pieces would have paid at the sale. */
export function commissionFor(commissions: FrozenCommission[], quantity: number): Minor {
  return sum(
    commissions.map(({ perPiece, cap }) => Math.min(amountOf(perPiece, quantity), cap ?? Infinity)),
  );
}

/** The sellers' lines of all the revisions of the order that these lines belong to. */
async function listLinesEverSold({ db }: Shop, [line]: OrderLine[]): Promise<OrderLine[]> {
  if (!line) return [];
  const lines = await db('order_lines')
    .where({ order_id: line.order_id, kind: 'goods' })
    .whereNotNull('seller_id')
    .orderBy('id')
    .select();
  return lines.map(fromStored);
}

/** A variant pays what its seller chose for its product. */
async function loadGroupsInForce(
  shop: Shop,
  productIds: number[],
): Promise<Map<number, CommissionGroup | undefined>> {
  const products = await shop.db('products').whereIn('id', productIds).select('id', 'parent_id');
  const parentIds = products.flatMap((product) => product.parent_id ?? []);
  const groups = await loadLatestGroups(shop, [...productIds, ...parentIds]);
  return new Map(
    products.map(({ id, parent_id }) => [id, groups.get(id) ?? groups.get(parent_id ?? 0)]),
  );
}

/**
 * The lines with today's commissions on sellers' goods. In a correction, a product that is in
 * `earlier` keeps those of its sale, and so does one that comes back to the order at its old price.
 * One that has crossed a quantity break pays on its new price, by the terms of its sale.
 */
export async function freezeCommissions(
  shop: Shop,
  lines: NewOrderLine[],
  currency: Currency,
  earlier: OrderLine[] = [],
): Promise<NewOrderLine[]> {
  const wasSold = (line: NewOrderLine): boolean =>
    earlier.some(
      (old) =>
        old.kind === line.kind &&
        orderLineKey(old) === orderLineKey(line) &&
        old.unit_price === line.unit_price,
    );
  const sold = lines.filter((line) => line.kind === 'goods' && line.seller_id && !wasSold(line));
  if (sold.length === 0) return lines;
  const types = await listCommissionTypes(shop);
  const productIds = sold.flatMap((line) => line.product_id ?? []);
  const groups = await loadGroupsInForce(shop, productIds);
  const everSold = await listLinesEverSold(shop, earlier);
  return lines.map((line) => {
    if (!sold.includes(line)) return line;
    const former = everSold.find(
      (old) => old.product_id === line.product_id && old.unit_price === line.unit_price,
    );
    if (former) return { ...line, commissions: former.commissions };
    const euroPrice = toEuros(shop.settings, line.unit_price, currency);
    const held = earlier.find((old) => old.product_id === line.product_id && old.breaks);
    const inForce =
      held?.commissions.flatMap(({ terms }) => terms ?? []) ??
      typesInForce(types, groups.get(line.product_id ?? 0)?.type_ids);
    const commissions = inForce.map((terms) => freezeCommission(terms, line, euroPrice));
    return { ...line, commissions };
  });
}
