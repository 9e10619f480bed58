import { indexBy, unique } from '../../common/lists';
import { Refusal, conflict, found } from '../../common/refusal';
import { SELLER_PATHS } from '../../common/sellers';
import { slugify } from '../../common/text';
import type { Content } from '../../platform/content';
import { type Shop, markChanged, transact } from '../shop';
import { mailVerdict } from './letters';
import { storeSellerImage } from './pictures';
import type { PublicSeller, Seller } from './types';

const PUBLIC_COLUMNS = ['id', 'slug', 'name', 'description', 'picture'] as const;

type SellerKey = { id: number } | { account_id: number };

/** What is left out stays as it was. */
export type ShopDraft = Partial<
  Pick<Seller, 'name' | 'description' | 'iban' | 'company_number' | 'is_vat_payer'>
> & { image?: Content };

export function findSeller({ db }: Shop, key: SellerKey): Promise<Seller | undefined> {
  return db('sellers').where(key).first();
}

/** Inside a transaction. Every change of a seller's data or products waits here for any other. */
export function lockSeller({ db }: Shop, key: SellerKey): Promise<Seller | undefined> {
  return db('sellers').where(key).forUpdate().first();
}

export function findPublicSeller({ db }: Shop, slug: string): Promise<PublicSeller | undefined> {
  return db('sellers').where({ slug }).whereNotNull('slug').first(PUBLIC_COLUMNS);
}

/** The approved sellers of these offers by id. The shop's own goods cost no query. */
export async function loadSellersOf(
  { db }: Shop,
  offers: { sellerId: number | null }[],
): Promise<Map<number | null, PublicSeller>> {
  const ids = unique(offers.flatMap(({ sellerId }) => sellerId ?? []));
  if (ids.length === 0) return new Map();
  const sellers = await db('sellers')
    .whereIn('id', ids)
    .whereNotNull('slug')
    .select(PUBLIC_COLUMNS);
  return indexBy(sellers, (seller) => seller.id);
}

function checkDraft(seller: Seller | undefined, draft: ShopDraft): void {
  const { name = seller?.name, description = seller?.description, image } = draft;
  if (!name) {
    throw new Refusal(422, 'invalid', 'sellers.shop.required', { name: 'sellers.shop.noName' });
  }
  if (!seller?.activated_at) return;
  if (image || name !== seller.name || description !== seller.description) {
    throw conflict('shop_locked', 'sellers.shop.locked');
  }
}

/** Approval locks the name, the description and the picture, and nothing else. */
export async function saveShopData(
  shop: Shop,
  accountId: number,
  draft: ShopDraft,
): Promise<Seller> {
  const key = { account_id: accountId };
  const { image, ...fields } = draft;
  checkDraft(await findSeller(shop, key), draft);
  const picture = image && (await storeSellerImage(shop, image, 'sellers.shop.notImage'));
  return transact(shop, async (shop) => {
    const first = { ...key, name: fields.name ?? '', created_at: shop.clock.now() };
    await shop.db('sellers').insert(first).onConflict('account_id').ignore();
    const seller = found(await lockSeller(shop, key));
    checkDraft(seller, draft);
    const changes = { picture: picture && JSON.stringify(picture), revision: seller.revision + 1 };
    await shop
      .db('sellers')
      .where(key)
      .update({ ...fields, ...changes, rejection: '' });
    return found(await findSeller(shop, key));
  });
}

async function findFreeSlug(shop: Shop, { id, name }: Seller): Promise<string> {
  let slug = slugify(name) || 'obchod';
  while (await findPublicSeller(shop, slug)) slug = `${slug}-${id}`;
  return slug;
}

/** Approves, or with a reason rejects, the revision that staff have seen. */
export async function reviewSeller(
  shop: Shop,
  id: number,
  { revision, reason }: { revision?: number; reason?: string } = {},
): Promise<void> {
  await transact(shop, async (shop) => {
    const seller = found(await lockSeller(shop, { id }));
    const isStale = (revision ?? seller.revision) !== seller.revision;
    if (isStale || seller.activated_at || !seller.name) throw conflict('stale', 'errors.stale');
    const verdict = reason
      ? { rejection: reason }
      : { rejection: '', activated_at: shop.clock.now(), slug: await findFreeSlug(shop, seller) };
    await shop
      .db('sellers')
      .where({ id })
      .update({ ...verdict, revision: seller.revision + 1 });
    await markChanged(shop);
    const about = { path: SELLER_PATHS.shop, name: seller.name, reason };
    await mailVerdict(shop, seller.account_id, about);
  });
}

/** For an erased account. Who was owed money stays on record, with where it was sent. */
export async function closeSeller(shop: Shop, { id, account_id }: Seller): Promise<void> {
  const hasEarned = await shop.db('earning_entries').where({ account_id }).first('id');
  const identity = hasEarned ? {} : { name: '', iban: '', company_number: '' };
  const closed = { slug: null, activated_at: null, description: '', picture: null, rejection: '–' };
  await shop
    .db('sellers')
    .where({ id })
    .update({ ...closed, ...identity });
  await shop.db('seller_products').where({ seller_id: id }).delete();
  await markChanged(shop);
}
