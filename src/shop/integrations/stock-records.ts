import { fromThousandths } from '../../common/quantities';
import { HAS_OWN_STOCK } from '../stock';
import type { Feed } from './feed';

export interface StockRecord {
  code: string;
  ean: string | null;
  /** What is free to sell. Null when it is not tracked. */
  stock: number | null;
  /** What buyers have ordered beyond the stock. */
  owed: number;
}

export const STOCK_FEED: Feed<StockRecord> = {
  kind: 'stock',
  table: 'products',
  key: 'code',
  where: HAS_OWN_STOCK,
  async read({ db }, ids) {
    const rows = await db('products as p')
      .leftJoin('stock_levels as l', 'l.product_id', 'p.id')
      .whereIn('p.id', ids)
      .select('p.id', 'p.code', 'p.ean', 'l.quantity');
    return new Map(
      rows.map(({ id, code, ean, quantity }) => {
        const level = fromThousandths(quantity ?? 0);
        const stock = quantity === null ? null : Math.max(0, level);
        return [id, { code, ean: ean || null, stock, owed: Math.max(0, -level) }];
      }),
    );
  },
};
