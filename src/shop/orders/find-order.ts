import { isPresent } from '../../common/lists';
import { productPath } from '../../common/paths';
import { fromStored } from '../../common/quantities';
import { found } from '../../common/refusal';
import { forUpdate, selectRows } from '../../platform/database';
import { type Viewer, loadOffers } from '../catalog';
import type { Shop } from '../shop';
import type { LineProduct, Order, OrderLine, OrderRow } from './types';

type OrderKey = Partial<
  Pick<OrderRow, 'id' | 'number' | 'reference' | 'cart_id' | 'submission_key'>
>;

async function withLines({ db }: Shop, row: OrderRow): Promise<Order> {
  const sql = 'select * from order_lines where order_id = ? and revision = ? order by id';
  const lines = await selectRows<OrderLine>(db, sql, [row.id, row.revision]);
  return { ...row, lines: lines.map(fromStored) };
}

export async function findOrder(shop: Shop, key: OrderKey): Promise<Order | undefined> {
  const row = await shop.db('orders').where(key).first();
  return row && withLines(shop, row);
}

/** For a reference from an address: anything unknown or malformed is a 404. */
export async function orderByReference(shop: Shop, reference = ''): Promise<Order> {
  return found(/^[0-9a-f]{32}$/.test(reference) ? await findOrder(shop, { reference }) : undefined);
}

/** The first step of every transaction that changes an order. */
export async function lockOrder(shop: Shop, id: number): Promise<Order> {
  const sql = `select * from orders where id = ? ${forUpdate(shop.db)}`;
  const [row] = await selectRows<OrderRow>(shop.db, sql, [id]);
  return withLines(shop, found(row));
}

/** By product id. */
export async function loadLineProducts(
  shop: Shop,
  viewer: Viewer,
  lines: Pick<OrderLine, 'product_id'>[],
): Promise<Map<number, LineProduct>> {
  const offers = await loadOffers(
    shop,
    viewer,
    lines.map((line) => line.product_id).filter(isPresent),
  );
  return new Map(
    offers.map((offer) => [
      offer.id,
      { path: offer.isVisible ? productPath(offer) : null, picture: offer.picture },
    ]),
  );
}
