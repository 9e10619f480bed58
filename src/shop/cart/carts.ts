import { DAY } from '../../common/dates';
import type { Selection } from '../../common/options';
import { fromStored } from '../../common/quantities';
import { forUpdate, selectRows, writeRows } from '../../platform/database';
import { sweepRows } from '../../platform/database/batches';
import { defineJob } from '../../platform/jobs';
import type { SetPart } from '../catalog';
import { type WantedLine, lineKey, selectionKey } from '../options';
import type { Shop } from '../shop';
import type { Cart, CartRow, Shopper } from './types';

const CART_LIFETIME = 30 * DAY;
const JSON_COLUMNS = [
  'service_ids',
  'details',
  'vat_proof',
  'recent_add_keys',
  'notices',
  'removal',
];

/** What a visitor has before the first change. It is not stored. */
export function emptyCart(): Cart {
  const choices = {
    company: null,
    payment: null,
    pickup_point_id: null,
    country: null,
    voucher_id: null,
    gift_card_id: null,
    gift_id: null,
  };
  const lists = { service_ids: [], details: {}, recent_add_keys: [], notices: [], items: [] };
  return {
    id: 0,
    account_id: null,
    ...choices,
    ...lists,
    vat_proof: null,
    removal: null,
    seen: null,
    revision: 0,
    changed_at: 0,
  };
}

type Owner = Omit<Shopper, 'viewer'>;

export async function findCartRow(shop: Shop, owner: Owner): Promise<CartRow | undefined> {
  const key = owner.accountId ?? owner.cartId;
  if (!key) return undefined;
  const isOwn = owner.accountId ? 'account_id = ?' : 'id = ? and account_id is null';
  // In a transaction the cart is about to change, and two changes must not interleave.
  const sql = `select * from carts where ${isOwn} ${forUpdate(shop.db)}`;
  return (await selectRows<CartRow>(shop.db, sql, [key]))[0];
}

export async function withItems({ db }: Shop, row: CartRow): Promise<Cart> {
  const rows = await selectRows<SetPart & { options: Selection | null }>(
    db,
    'select product_id as id, quantity, options from cart_items where cart_id = ? order by cart_items.id',
    [row.id],
  );
  const items = rows.map(({ options, ...item }) => (options ? { ...item, options } : item));
  return { ...row, items: items.map(fromStored) };
}

/** What finds a line's row in `cart_items`. */
export function itemColumns(
  cart: CartRow,
  { id, options }: WantedLine,
): { cart_id: number; product_id: number; options_key: string } {
  return { cart_id: cart.id, product_id: id, options_key: selectionKey(options) };
}

export function findItem(cart: Cart, key: string): WantedLine | undefined {
  return cart.items.find((item) => lineKey(item) === key);
}

export async function findCart(shop: Shop, owner: Owner): Promise<Cart | undefined> {
  const row = await findCartRow(shop, owner);
  return row && withItems(shop, row);
}

/** The shopper's cart, made if there is none. Call it in a transaction. */
export async function ensureCart(shop: Shop, owner: Owner): Promise<Cart> {
  const existing = await findCart(shop, owner);
  if (existing) return existing;
  const blank = { service_ids: '[]', details: '{}', recent_add_keys: '[]' };
  const [created] = await shop
    .db('carts')
    .insert({ ...blank, account_id: owner.accountId ?? null, changed_at: shop.clock.now() })
    .onConflict('account_id')
    .ignore()
    .returning('id');
  return created
    ? { ...emptyCart(), id: created.id, account_id: owner.accountId ?? null }
    : ensureCart(shop, owner);
}

/** Also call it, with no changes, after changing the cart's items. */
export async function updateCart(
  { db, clock }: Shop,
  id: number,
  changes: Partial<CartRow> = {},
): Promise<void> {
  const changed = Object.entries({ ...changes, changed_at: clock.now() }).filter(
    ([, value]) => value !== undefined,
  );
  const columns = changed.map(([name]) => `"${name}" = ?`).join(', ');
  const values = changed.map(([name, value]) =>
    JSON_COLUMNS.includes(name) && value ? JSON.stringify(value) : value,
  );
  const sql = `update carts set ${columns}, revision = revision + 1 where id = ?`;
  await writeRows(db, sql, [...values, id]);
}

export async function deleteCart({ db }: Shop, id: number): Promise<void> {
  await db('carts').where({ id }).delete();
}

export async function sweepCarts({ db, clock }: Shop): Promise<void> {
  await sweepRows(db, { table: 'carts' }, (carts) =>
    carts.where('changed_at', '<', clock.now() - CART_LIFETIME),
  );
}

export const cartsSweepJob = defineJob('carts.sweep', sweepCarts, { every: DAY });
