import type { Knex } from 'knex';
import { DEFAULT_LANGUAGE } from '../../common/markets';
import { found } from '../../common/refusal';
import { PRODUCT_STATE, type ProductState } from '../../common/sellers';
import { addressSlug } from '../catalog';
import type { Shop } from '../shop';
import { loadLatestGroups } from './commissions';
import type { SellerProduct } from './types';

type Review = 'pending' | 'approved' | 'rejected';

interface Row extends Omit<SellerProduct, 'type' | 'state' | 'picture' | 'chosenTypeIds'> {
  type: string;
  visible: boolean;
  review: Review;
  file: string | null;
  width: number;
  height: number;
}

/** Staff can also show and hide a product in the catalogue, and what shoppers see decides. */
function stateOf(visible: boolean, review: Review): ProductState {
  if (visible) return PRODUCT_STATE.approved;
  return review === 'approved' ? PRODUCT_STATE.hidden : PRODUCT_STATE[review];
}

function selectProducts({ db }: Shop, key: object): Knex.QueryBuilder {
  return db('seller_products as s')
    .join('products as p', 'p.id', 's.product_id')
    .joinRaw('join product_texts t on t.product_id = p.id and t.language = ?', [DEFAULT_LANGUAGE])
    .joinRaw('left join product_pictures pic on pic.product_id = p.id and pic.position = 0')
    .joinRaw(
      `left join product_prices price
       on price.product_id = p.id and price.currency = 'EUR' and price.tier = 'retail'`,
    )
    .where(key)
    .orderBy('p.id', 'desc')
    .select(
      'p.id',
      'p.revision',
      'p.type',
      'p.visible',
      't.name',
      db.raw(`${addressSlug('t')} as slug`),
      's.review',
      's.description',
      's.rejection',
      'pic.file',
      'pic.width',
      'pic.height',
      's.seller_id as sellerId',
      'p.category_id as categoryId',
      'p.attachment_id as attachmentId',
      db.raw('coalesce(price.regular_amount, 0) as price'),
    );
}

async function readProducts(shop: Shop, key: object): Promise<SellerProduct[]> {
  const rows = (await selectProducts(shop, key)) as Row[];
  const ids = rows.map((row) => row.id);
  const groups = await loadLatestGroups(shop, ids);
  return rows.map(({ type, visible, review, file, width, height, ...row }) => ({
    ...row,
    type: type === 'attachment' ? 'attachment' : 'product',
    state: stateOf(visible, review),
    picture: file ? { file, width, height } : null,
    chosenTypeIds: groups.get(row.id)?.type_ids ?? [],
  }));
}

export function listSellerProducts(shop: Shop, sellerId: number): Promise<SellerProduct[]> {
  return readProducts(shop, { 's.seller_id': sellerId });
}

/** Another seller's product is not found. */
export async function loadSellerProduct(
  shop: Shop,
  sellerId: number,
  id: number,
): Promise<SellerProduct> {
  return found((await readProducts(shop, { 's.seller_id': sellerId, 'p.id': id }))[0]);
}

/** Also those that staff made for the seller by copying one. */
export function listShownProductIds({ db }: Shop, sellerId: number): Promise<number[]> {
  return db('products')
    .where({ seller_id: sellerId, visible: true, unlisted: false, parent_id: null })
    .whereNot({ availability: 'discontinued' })
    .orderBy('id', 'desc')
    .pluck('id');
}

export async function enlistProduct({ db }: Shop, sellerId: number, id: number): Promise<void> {
  await db('seller_products').insert({ product_id: id, seller_id: sellerId, review: 'pending' });
}

export async function noteOnProduct(
  { db }: Shop,
  id: number,
  notes: { review?: Review; description?: string; rejection?: string },
): Promise<void> {
  await db('seller_products').where({ product_id: id }).update(notes);
}

export async function delistProduct({ db }: Shop, id: number): Promise<void> {
  await db('seller_products').where({ product_id: id }).delete();
}
