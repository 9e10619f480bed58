import type { ListQuery, Paged } from '../../common/lists';
import { readListPage } from '../../platform/database/listing';
import type { Shop } from '../shop';

export interface WatchedProduct {
  id: number;
  name: string;
  code: string;
  for_stock: number;
  for_price: number;
}

/** What people are waiting for, the most wanted first. */
export function pageWatchedProducts({ db }: Shop, list: ListQuery): Promise<Paged<WatchedProduct>> {
  const counts = db('watchdogs')
    .whereNotNull('confirmed_at')
    .groupBy('product_id')
    .select('product_id')
    .count({ for_stock: 'min_stock', for_price: 'max_price' });
  const query = db(counts.as('w'))
    .join('products as p', 'p.id', 'w.product_id')
    .join('product_texts as t', 't.product_id', 'p.id')
    .where('t.language', 'sk')
    .select('p.id', 't.name', 'p.code', 'w.for_stock', 'w.for_price');
  return readListPage(query, list, {
    sorts: { name: 't.slug', stock: 'w.for_stock', price: 'w.for_price' },
    order: 'w.for_stock + w.for_price desc, p.id',
    search: ['t.name', 'p.code'],
  });
}
