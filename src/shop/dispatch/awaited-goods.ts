/** What orders still wait for. Goods that arrive go to the oldest order, so the newest ones lack them. */
import { DEFAULT_LANGUAGE } from '../../common/markets';
import type { SaleUnit } from '../../common/measures';
import { inUnits } from '../../common/quantities';
import { marksFor, selectRows } from '../../platform/database';
import { SOLD_BY } from '../catalog';
import type { Shop } from '../shop';

export interface AwaitedGoods {
  order_id: number;
  product_id: number;
  name: string;
  quantity: number;
  sold_by: SaleUnit;
}

/** `lacking` is what is owed of the product, less what the later orders have taken. */
const SHARES = `select m.order_id, m.product_id, -sum(m.change) as taken,
    sum(sum(m.change)) over (partition by m.product_id order by m.order_id desc)
      - sum(m.change) - min(l.quantity) as lacking
  from stock_levels l
  join stock_movements m on m.product_id = l.product_id
  join orders o on o.id = m.order_id
  where l.product_id in (select product_id from stock_levels where quantity < 0)
    and o.state = 'placed' and o.fulfilment = 'waiting'
  group by m.order_id, m.product_id`;

const AWAITED = `(select * from (${SHARES}) shares where taken > 0 and lacking > 0) awaited`;

export const AWAITING_ORDER_IDS = `select order_id from ${AWAITED}`;

export async function listAwaitedGoods({ db }: Shop, orderIds: number[]): Promise<AwaitedGoods[]> {
  if (orderIds.length === 0) return [];
  const quantity = inUnits('case when lacking < taken then lacking else taken end');
  return selectRows(
    db,
    `select order_id, awaited.product_id, t.name, ${quantity} as quantity,
      ${SOLD_BY} as sold_by
    from ${AWAITED}
    join products p on p.id = awaited.product_id
    join product_texts t on t.product_id = awaited.product_id and t.language = ?
    where order_id in (${marksFor(orderIds)}) order by t.name`,
    [DEFAULT_LANGUAGE, ...orderIds],
  );
}
