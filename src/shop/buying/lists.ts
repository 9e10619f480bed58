/** A saved list counts as ordered until it becomes a stock receipt. */
import type { Instant } from '../../common/dates';
import type { ListQuery, Paged } from '../../common/lists';
import { unitFault } from '../../common/measure-phrases';
import type { SaleUnit } from '../../common/measures';
import type { Minor } from '../../common/money';
import { inUnits, toThousandths } from '../../common/quantities';
import { conflict, found, invalidFields } from '../../common/refusal';
import { insertRow, insertRows } from '../../platform/database';
import { readListPage } from '../../platform/database/listing';
import { type NamedProduct, SOLD_BY, namedProducts, readSaleUnits } from '../catalog';
import { type Shop, transact } from '../shop';
import { checkReceivable, receiveStock } from '../stock';

/** A receipt is one transaction, which must stay short. */
export const MOST_LINES = 200;

export interface BuyingListRow {
  id: number;
  supplier: string;
  note: string;
  created_at: Instant;
  received_at: Instant | null;
}

export interface WantedGoods {
  id: number;
  quantity: number;
  price_purchase: Minor | null;
}

export interface BuyingLine extends WantedGoods, NamedProduct {
  ean: string;
  sold_by: SaleUnit;
}

export interface BuyingList extends BuyingListRow {
  lines: BuyingLine[];
}

export interface ListedBuyingList extends BuyingListRow {
  products: number;
  worth: Minor;
}

export async function loadBuyingList(shop: Shop, id: number): Promise<BuyingList> {
  const { db } = shop;
  const list = found(await db('buying_lists').where({ id }).first());
  const lines = (await namedProducts(shop)
    .join('buying_list_lines as l', 'l.product_id', 'p.id')
    .where('l.list_id', id)
    .orderBy('l.position')
    .select(
      db.raw(`p.id, p.code, p.ean, t.name, l.price_purchase,
        ${inUnits('l.quantity')} as quantity, ${SOLD_BY} as sold_by`),
    )) as BuyingLine[];
  return { ...list, lines };
}

/** Those on their way come first. */
export function pageBuyingLists({ db }: Shop, list: ListQuery): Promise<Paged<ListedBuyingList>> {
  const lines = 'from buying_list_lines l where l.list_id = buying_lists.id';
  const worth = inUnits('coalesce(sum(l.quantity * l.price_purchase), 0)');
  const query = db('buying_lists').select(
    db.raw(`buying_lists.*, (select count(*) ${lines}) as products,
      (select cast(round(${worth}) as bigint) ${lines}) as worth`),
  );
  return readListPage(query, list, {
    search: ['supplier', 'note'],
    sorts: { date: 'id' },
    order: 'received_at is not null, id desc',
  });
}

async function lockOpenList({ db }: Shop, id: number): Promise<BuyingListRow> {
  const list = found(await db('buying_lists').where({ id }).forUpdate().first());
  if (list.received_at !== null) throw conflict('received', 'admin-buying.alreadyReceived');
  return list;
}

async function checkLines(shop: Shop, lines: WantedGoods[]): Promise<void> {
  if (lines.length === 0) throw invalidFields({ products: 'admin-buying.nothing' });
  if (lines.length > MOST_LINES) {
    throw invalidFields({
      products: { key: 'admin-buying.tooMany', values: { most: MOST_LINES } },
    });
  }
  const ids = lines.map((line) => line.id);
  const units = await readSaleUnits(shop, ids);
  for (const { id, quantity } of lines) {
    const fault = unitFault(quantity, found(units.get(id)));
    if (fault) throw invalidFields({ [`quantity_${id}`]: fault });
  }
  await checkReceivable(shop, ids);
}

/** A line of no quantity is left out. */
export function saveBuyingList(
  shop: Shop,
  draft: { id?: number; supplier: string; note: string; lines: WantedGoods[] },
): Promise<number> {
  return transact(shop, async (shop) => {
    const { db, clock } = shop;
    const { supplier, note } = draft;
    if (draft.id !== undefined) await lockOpenList(shop, draft.id);
    const lines = draft.lines.filter((line) => line.quantity > 0);
    await checkLines(shop, lines);
    const list_id =
      draft.id ?? (await insertRow(db, 'buying_lists', { supplier, created_at: clock.now() }));
    await db('buying_lists').where({ id: list_id }).update({ supplier, note });
    await db('buying_list_lines').where({ list_id }).delete();
    const rows = lines.map(({ id, quantity, price_purchase }, position) => ({
      ...{ list_id, position, price_purchase },
      product_id: id,
      quantity: toThousandths(quantity),
    }));
    await insertRows(db, 'buying_list_lines', rows);
    return list_id;
  });
}

/** Its prices become the products' purchase prices, as those of any receipt do. */
export function receiveBuyingList(shop: Shop, id: number, title: string): Promise<void> {
  return transact(shop, async (shop) => {
    const { supplier, note } = await lockOpenList(shop, id);
    const { lines } = await loadBuyingList(shop, id);
    const prices = new Map(lines.map((line) => [line.id, line.price_purchase ?? undefined]));
    await receiveStock(shop, lines, [title, note].filter(Boolean).join(', '), { supplier, prices });
    await shop.db('buying_lists').where({ id }).update({ received_at: shop.clock.now() });
  });
}

export function deleteBuyingList(shop: Shop, id: number): Promise<BuyingListRow> {
  return transact(shop, async (shop) => {
    const list = await lockOpenList(shop, id);
    await shop.db('buying_lists').where({ id }).delete();
    return list;
  });
}

/** Otherwise the receipt of an open list would bring the former name back. */
export async function renameInOpenLists({ db }: Shop, former: string, name: string): Promise<void> {
  await db('buying_lists')
    .where({ supplier: former, received_at: null })
    .update({ supplier: name });
}
