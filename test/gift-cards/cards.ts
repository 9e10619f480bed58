import { groupCode } from '../../src/common/gift-cards';
import { checkBooks } from '../../src/shop/books';
import { issueGiftCard, sellGiftCard } from '../../src/shop/gift-cards';
import { lifeOf } from '../order-life/life';
import { buy } from '../support/orders';

/** Short forms for gift cards. After each test the books must agree. */
export function useCards(shop) {
  const life = lifeOf(shop);
  const boughtWith = (order) => shop.db('gift_cards').where({ order_id: order.id }).orderBy('id');
  const sell = async (euros = 5000) => sellGiftCard(await shop.open(), { euros });

  afterEach(async () => {
    await shop.db('allowances').delete();
    expect(await checkBooks(await shop.open())).toEqual([]);
  });

  return {
    life,
    sell,
    boughtWith,
    issue: async (amount, currency = 'EUR') =>
      issueGiftCard(await shop.open(), { amount, currency }),
    balance: async ({ id }) => (await shop.db('gift_cards').where({ id }).first()).balance,
    /** Delivery is 3.90, and free from 60.00. */
    spend: (card, price, choices = {}) =>
      life.order(price, { voucher: groupCode(card.code), ...choices }),
    /** Cards of 50.00, ordered and paid by transfer. */
    async bought(quantity = 1, choices = {}) {
      const items = { [await sell()]: quantity };
      const order = await life.pay(
        await buy(shop, items, { company: null, payment: 2, ...choices }),
      );
      return { order, cards: await boughtWith(order) };
    },
  };
}
