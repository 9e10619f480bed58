/** A product's variants as the owner's grid has them: as stored, with nothing inherited. */
import type { Paged, Slice } from '../../common/lists';
import { DEFAULT_LANGUAGE } from '../../common/markets';
import type { Minor } from '../../common/money';
import { inUnits } from '../../common/quantities';
import { fold } from '../../common/text';
import { marksFor, selectRows } from '../../platform/database';
import type { Shop } from '../shop';
import { lockFamilies } from './write-derived';

export interface VariantCells {
  code: string;
  /** Its own regular price in euros. */
  price: Minor | null;
  /** Null when it is not tracked. */
  stock: number | null;
  ean: string;
  visible: boolean;
}

export interface GridVariant extends VariantCells {
  id: number;
  name: string;
}

function readRows({ db }: Shop, parentId: number, ids?: number[]): Promise<GridVariant[]> {
  return selectRows(
    db,
    `select p.id, t.name, p.code, p.ean, p.visible, r.amount as price,
      ${inUnits('l.quantity')} as stock
    from products p
    join product_texts t on t.product_id = p.id and t.language = ?
    left join regular_prices r on r.product_id = p.id and r.currency = 'EUR' and r.tier = 'retail'
    left join stock_levels l on l.product_id = p.id
    where p.parent_id = ? ${ids ? `and p.id in (${marksFor(ids)})` : ''}
    order by p.position, p.id`,
    [DEFAULT_LANGUAGE, parentId, ...(ids ?? [])],
  );
}

/** Each word must begin a word of the name, so that the size S is not every name with an s. */
function matches({ name, code, ean }: GridVariant, search: string): boolean {
  const wordsOf = (text: string): string[] => fold(text).match(/[\p{L}\p{N}]+/gu) ?? [];
  const known = wordsOf(`${name} ${code} ${ean}`);
  return wordsOf(search).every((word) =>
    known.some((each) => (word.length > 2 ? each.startsWith(word) : each === word)),
  );
}

export async function listGridVariants(
  shop: Shop,
  parentId: number,
  search: string,
  { offset, limit }: Slice,
): Promise<Paged<GridVariant>> {
  const all = await readRows(shop, parentId);
  const found = search ? all.filter((variant) => matches(variant, search)) : all;
  return { items: found.slice(offset, offset + limit), total: found.length };
}

/** In a transaction, no order and no other editor changes them until it ends. */
export async function lockGridVariants(
  shop: Shop,
  parentId: number,
  ids: number[],
): Promise<GridVariant[]> {
  await lockFamilies(shop, ids);
  const levels = shop.db('stock_levels').whereIn('product_id', ids).orderBy('product_id');
  await levels.forUpdate().select('product_id');
  return readRows(shop, parentId, ids);
}
