/** The shop's products as a feed finds them, and which of them it has matched before. */
import { chunk } from '../../common/lists';
import type { SaleUnit } from '../../common/measures';
import { fromThousandths } from '../../common/quantities';
import type { FeedRules } from '../../common/supplier-feeds';
import type { VatClass } from '../../common/vat';
import { marksFor, selectRows, writeRows } from '../../platform/database';
import { restBetweenSteps, walkKeys } from '../../platform/database/batches';
import type { ProductType } from '../catalog';
import type { Shop } from '../shop';
import type { GoodsState } from './types';

const READ_AT_ONCE = 2000;
const NOTED_AT_ONCE = 1000;

export interface Goods {
  id: number;
  code: string;
  ean: string | null;
  parent_id: number | null;
  type: ProductType;
  visible: boolean;
  vat_class: VatClass;
  sold_by: SaleUnit | null;
  stock: number | null;
  /** Null if this feed has never matched it. */
  state: GoodsState | null;
}

export interface GoodsIndex {
  all: Goods[];
  /** Several products may share an EAN. */
  find(key: string): Goods[];
  hasCode(code: string): boolean;
  /** Sets, downloads and products with variants do not. */
  holdsStock(goods: Goods): boolean;
}

const GOODS = `select p.id, p.code, p.ean, p.parent_id, p.type, p.visible, g.state, l.quantity as stock,
    coalesce(p.vat_class, up.vat_class) as vat_class, coalesce(p.sold_by, up.sold_by) as sold_by
  from products p
  left join products up on up.id = p.parent_id
  left join stock_levels l on l.product_id = p.id
  left join supplier_feed_goods g on g.product_id = p.id and g.feed_id = ?
  where p.id between ? and ?`;

/** The same barcode is written with 12, 13 or 14 digits. */
export function eanKey(ean: string): string {
  return ean.replace(/^0+|\s/g, '');
}

export async function readGoods(
  { db }: Shop,
  feedId: number,
  matchBy: FeedRules['matchBy'],
): Promise<GoodsIndex> {
  const byCode = new Map<string, Goods>();
  const byEan = new Map<string, Goods[]>();
  const parentIds = new Set<number | null>();
  for await (const range of walkKeys(db, 'products', 'id', READ_AT_ONCE)) {
    for (const goods of await selectRows<Goods>(db, GOODS, [feedId, ...range])) {
      goods.stock &&= fromThousandths(goods.stock);
      byCode.set(goods.code, goods);
      parentIds.add(goods.parent_id);
      const ean = matchBy === 'ean' && eanKey(goods.ean ?? '');
      if (ean) byEan.set(ean, [...(byEan.get(ean) ?? []), goods]);
    }
  }
  return {
    all: [...byCode.values()],
    find(key) {
      if (matchBy === 'ean') {
        const same = byEan.get(eanKey(key)) ?? [];
        return same.length > 1 ? same.filter(({ id }) => !parentIds.has(id)) : same;
      }
      // A supplier on Shoptet may put a `$` before each code.
      const goods = byCode.get(key) ?? byCode.get(key.replace(/^\$/, ''));
      return goods ? [goods] : [];
    },
    hasCode: (code) => byCode.has(code),
    holdsStock: ({ id, type }) => (type === 'single' || type === 'variant') && !parentIds.has(id),
  };
}

/** By code, since new goods have no id until they are written. One that was refused is passed over. */
export async function noteGoods(
  { db }: Shop,
  feedId: number,
  states: Record<GoodsState, string[]>,
): Promise<void> {
  for (const [state, codes] of Object.entries(states)) {
    for (const batch of chunk(codes, NOTED_AT_ONCE)) {
      await writeRows(
        db,
        `insert into supplier_feed_goods (product_id, feed_id, state)
        select p.id, f.id, ? from products p, supplier_feeds f
        where f.id = ? and p.code in (${marksFor(batch)})
        on conflict (product_id, feed_id) do update set state = excluded.state`,
        [state, feedId, ...batch],
      );
      await restBetweenSteps();
    }
  }
}
