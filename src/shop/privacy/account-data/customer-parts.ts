import type { Knex } from 'knex';
import { deleteCart, findCart } from '../../cart';
import { eraseProfile, readAvatar } from '../../customers';
import { type Shop, markChanged } from '../../shop';
import type { DataPart, Person } from './part';

/** The same word in Slovak and Czech. */
const ANONYMOUS = 'Anonym';

export const profilePart: DataPart = {
  name: 'profile',
  tables: [],
  async read(shop, { accountId, profile }) {
    const signUp = await shop
      .db('accounts')
      .where({ id: accountId })
      .first('referral_code', 'price_group', 'created_at', 'activated_at');
    const picture = await readAvatar(shop, accountId);
    const avatar = picture ? `data:image/webp;base64,${picture.toString('base64')}` : null;
    return { ...profile, ...signUp, avatar };
  },
  erase: (shop, { accountId }) => eraseProfile(shop, accountId),
};

export const cartPart: DataPart = {
  name: 'cart',
  tables: ['carts'],
  async read(shop, { accountId }) {
    const cart = await findCart(shop, { accountId });
    return cart ? { items: cart.items, details: cart.details, changed_at: cart.changed_at } : null;
  },
  async erase(shop, { accountId }) {
    const cart = await findCart(shop, { accountId });
    if (cart) await deleteCart(shop, cart.id);
  },
};

function reviewsOf({ db }: Shop, { accountId, orders }: Person): Knex.QueryBuilder {
  const orderIds = orders.map((order) => order.id);
  return db('reviews').where({ account_id: accountId }).orWhereIn('order_id', orderIds);
}

/** A review's words and stars stay, without its author. */
export const reviewsPart: DataPart = {
  name: 'reviews',
  tables: ['reviews'],
  async read(shop, person) {
    const verdict = ['rating', 'text', 'pros', 'cons', 'recommends'];
    return reviewsOf(shop, person).select('product_id', 'name', ...verdict, 'status', 'created_at');
  },
  async erase(shop, person) {
    const nobody = { name: ANONYMOUS, avatar: null, account_id: null, order_id: null };
    if (await reviewsOf(shop, person).update(nobody)) await markChanged(shop);
  },
};
