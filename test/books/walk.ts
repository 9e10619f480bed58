import { DAY, HOUR, addDays, dayOf } from '../../src/common/dates';
import { Refusal } from '../../src/common/refusal';
import { COMMISSION_MODE } from '../../src/common/sellers';
import { emptyCart, quoteCart } from '../../src/shop/cart';
import { saveDeal, setStock, viewerOf } from '../../src/shop/catalog';
import { sellGiftCard } from '../../src/shop/gift-cards';
import {
  cancelOrder,
  correctOrder,
  dispatchOrder,
  markDelivered,
  placeOrder,
  recordPayment,
  refundOrder,
  refundSurplus,
  returnParcel,
  settleRefund,
} from '../../src/shop/order-life';
import { eraseAccount } from '../../src/shop/privacy';
import { issueDrafts, listWaitingDocuments, saveExchangeRate } from '../../src/shop/invoices';
import { expirePoints } from '../../src/shop/loyalty/balances';
import { amountDue, findOrder } from '../../src/shop/orders';
import { listRefunds } from '../../src/shop/payments';
import { saveVoucher } from '../../src/shop/promotions';
import { loadEarnings, recordPayout, saveCommissionType } from '../../src/shop/sellers';
import { transact } from '../../src/shop/shop';
import { addList, setBreaks } from '../catalog/pricing-terms';
import { addOptions } from '../options/engraving';
import { addAccount } from '../support/accounts';
import { addProduct, setPrice } from '../support/products';

const ADDRESS = {
  ...{ firstName: 'Jana', lastName: 'Malá', street: 'Hlavná 1', town: 'Trnava', zip: '91701' },
  ...{ companyName: '', companyNumber: '', companyVat: '' },
};

/** The price lists that `stockShop` makes, and none. */
export const GROUPS = [null, 'club', 'firms'];

/** What a drawn quantity of 1, 2 or 3 comes to in goods sold by the metre. */
const LENGTHS = { 1: 0.3, 2: 0.7, 3: 2.125 };

async function insertedId(query) {
  return (await query.returning('id'))[0].id;
}

/** Goods at several VAT rates, a set, a seller's product, and vouchers, one an influencer's. */
export async function stockShop(shop) {
  const open = await shop.open();
  const seller = await addAccount(shop);
  const influencer = await addAccount(shop);
  const seller_id = await insertedId(
    shop.db('sellers').insert({
      account_id: seller.accountId,
      name: 'Dielňa',
      slug: 'dielna',
      activated_at: 1,
      created_at: 1,
    }),
  );
  const limits = { trigger: null, cap: null, min: null, max: null };
  await saveCommissionType(open, {
    name: 'Provízia',
    active: true,
    optional: false,
    mode: COMMISSION_MODE.percent,
    value: 1500,
    ...limits,
  });
  const { optionIds, text, finish, gold } = await addOptions(shop, { isRequired: false });
  const wool = await addProduct(shop, {
    price: 13.37,
    stock: 900,
    optionIds,
    fields: { code: 'WOOL' },
  });
  const book = await addProduct(shop, {
    price: 7.99,
    stock: 900,
    fields: { vat_class: 'reduced' },
  });
  const byTheMetre = { sold_by: 'm', quantity_step: 1 };
  const fabric = await addProduct(shop, {
    price: 8.95,
    stock: 900.5,
    optionIds,
    fields: byTheMetre,
  });
  const parts = [
    { id: fabric, quantity: 0.35 },
    { id: wool, quantity: 2 },
    { id: book, quantity: 1 },
  ];
  const set = await addProduct(shop, { price: 31.01, parts, fields: { type: 'set' } });
  const handmade = await addProduct(shop, {
    price: 19.93,
    stock: 900,
    optionIds,
    fields: { seller_id },
  });
  const pin = await addProduct(shop, { price: 0.03 });
  const braid = await addProduct(shop, {
    price: 2.33,
    stock: 900,
    fields: { ...byTheMetre, seller_id },
  });
  await setBreaks(shop, fabric, { 0.7: 7.77 });
  await setBreaks(shop, wool, { 2: 12.01, 3: 9.99 });
  await setBreaks(shop, handmade, { 3: 17.77 });
  await addList(shop, 'club', { discount: 1250 });
  await addList(shop, 'firms', { shows_net: true });
  await setPrice(shop, book, 6.66, 'EUR', 'firms');
  await saveDeal(open, { name: '3 za 2', product_ids: [book, set, pin, wool] });
  const vouchers = [
    await saveVoucher(open, { code: 'PERCENT', type: 2, value: 1250 }),
    await saveVoucher(open, { code: 'AMOUNT', type: 1, value: 1501 }),
    await saveVoucher(open, { code: 'SHIPPING', type: 3, value: 500 }),
  ];
  await shop.db('influencer_vouchers').insert({
    voucher_id: vouchers[0],
    account_id: influencer.accountId,
    rate: 700,
    assigned_at: 1,
  });
  /** The drawn quantity also decides the options: none, a choice, or three lines of one product. Metres get a length. */
  const withOptions = ({ id, quantity: drawn }) => {
    const line = { id, quantity: [fabric, braid].includes(id) ? LENGTHS[drawn] : drawn };
    if (![wool, handmade, fabric].includes(id) || drawn < 2) return [line];
    const gilded = { ...line, options: { [finish]: `${gold}` } };
    return drawn < 3 ? [gilded] : [gilded, { ...line, options: { [text]: 'Eva' } }, line];
  };
  return {
    goods: { wool, book, set, handmade, pin, fabric, braid },
    withOptions,
    vouchers,
    seller,
    influencer,
  };
}

export async function place(
  shop,
  items,
  { country = 'sk', account = undefined, group = null, ...choices } = {},
) {
  const open = await shop.open();
  const account_id = account?.accountId ?? null;
  const cart = {
    ...emptyCart(),
    company: country === 'sk' ? 0 : 1,
    payment: 2,
    country,
    account_id,
    items,
    ...choices,
  };
  const quote = await quoteCart(open, viewerOf(country === 'sk' ? 'sk' : 'cs', [], group), cart);
  const address = { ...ADDRESS, country };
  const buyer = {
    ...{ email: account?.email ?? 'guest@buyer.test', phone: '+421903123456', note: '' },
    ...{ delivery: address, billing: address, heurekaConsent: false, digitalConsent: false },
  };
  return placeOrder(open, quote, buyer, { account_id });
}

/** Does lawful things in a random order, and counts those that the shop did not refuse. */
export function createWalk(shop, { goods, withOptions, vouchers, seller, influencer }, seed) {
  const below = (limit) => (seed = (seed * 48_271) % 2_147_483_647) % limit;
  const oneOf = (choices) => choices[below(choices.length)];
  const someGoods = () =>
    [...new Set([0, 1, 2].map(() => oneOf(Object.values(goods))))]
      .map((id) => ({
        id,
        quantity: 1 + below(3),
      }))
      .flatMap(withOptions);
  const orderIds = [];
  const done = {};
  let account;
  let cardProduct;

  const pay = (open, order, amount, currency = order.currency) =>
    recordPayment(open, order.id, {
      source: oneOf(['bank', 'demo']),
      externalId: `W${seed}`,
      amount,
      currency,
    });

  const steps = {
    async order() {
      account ??= await addAccount(shop);
      const cardIds = await shop
        .db('gift_cards')
        .where('balance', '>', 0)
        .orderBy('id')
        .pluck('id');
      const choices = {
        country: oneOf(['sk', 'sk', 'cz']),
        payment: oneOf([1, 2]),
        voucher_id: oneOf([null, ...vouchers]),
        group: oneOf(GROUPS),
        gift_card_id: oneOf([null, ...cardIds]),
      };
      orderIds.push(
        (await place(shop, someGoods(), { ...choices, account: oneOf([account, undefined]) })).id,
      );
    },
    async orderGiftCard(open) {
      cardProduct ??= await sellGiftCard(open, { euros: 2500 });
      const items = [{ id: cardProduct, quantity: 1 + below(2) }, ...someGoods().slice(below(4))];
      const choices = { country: oneOf(['sk', 'cz']), voucher_id: oneOf([null, ...vouchers]) };
      const order = await place(shop, items, choices);
      orderIds.push(order.id);
      if (below(4) > 0) await pay(open, order, order.total);
    },
    pay: (open, order) => pay(open, order, amountDue(order)),
    payWrongly: (open, order) => pay(open, order, 1 + below(3000), oneOf(['EUR', 'CZK'])),
    correct: (open, order) =>
      correctOrder(
        open,
        order.id,
        oneOf([{ items: someGoods() }, { contact: { note: `${seed}` } }]),
      ),
    send: (open, order) => dispatchOrder(open, order.id, { allowUnpaid: true }),
    deliver: (open, order) => markDelivered(open, order.id),
    refund(open, order) {
      const lines = order.lines.filter((line) => line.kind === 'goods');
      const quantities = Object.fromEntries(
        lines.map((line) => [line.id, line.sold_by === 'm' ? oneOf([0, 0.1, 0.133]) : below(2)]),
      );
      return refundOrder(open, order.id, {
        key: `${seed}`,
        quantities,
        restock: below(2) === 0,
        shipping: below(3) === 0,
      });
    },
    cancel: (open, order) => cancelOrder(open, order.id),
    returnParcel: (open, order) => returnParcel(open, order.id),
    async settle(open, order) {
      await refundSurplus(open, order.id);
      for (const { id } of await listRefunds(open, order.id))
        await settleRefund(open, order.id, { refundId: id });
    },
    async erase(open) {
      if (!account) return;
      for (const id of await shop
        .db('orders')
        .where({ account_id: account.accountId })
        .orderBy('id')
        .pluck('id')) {
        await close(open, await findOrder(open, { id }));
      }
      await eraseAccount(open, account.accountId);
      account = undefined;
    },
    async payOut(open) {
      // Earnings can be paid out two weeks after a delivery.
      shop.clock.advance(15 * DAY);
      const { accountId } = oneOf([seller, influencer]);
      await recordPayout(open, {
        accountId,
        amount: (await loadEarnings(open, accountId)).available,
      });
    },
    count: (open) => setStock(open, goods.book, oneOf([null, 500, 700]), { reason: 'correction' }),
    async wait(open) {
      const { orderIds: waiting, rateDays } = await listWaitingDocuments(open);
      for (const day of [...rateDays, addDays(dayOf(shop.clock.now()), -1)]) {
        await saveExchangeRate(open, { day, rate: 24.315 });
      }
      for (const id of waiting) await transact(open, (open) => issueDrafts(open, id));
      shop.clock.advance(oneOf([1, 20, 200]) * DAY);
      await expirePoints(open);
    },
    changeSettings: () =>
      shop.set({
        'prices.czk_rate': oneOf([24.5, 25.3]),
        'prices.align': oneOf(['all', 'cod']),
        'vat.oss': oneOf([true, false]),
        'invoices.format': oneOf(['FA{YYYY}{NNNN}', 'F-{NNN}-{YY}']),
      }),
  };

  async function close(open, order) {
    if (order.state === 'placed' && order.sent_at === null) await steps.cancel(open, order);
    else if (order.state === 'placed') await steps.returnParcel(open, order);
    await steps.settle(open, order);
  }

  const usual = ['order', 'pay', 'correct', 'send', 'deliver', 'refund'];
  const names = [...Object.keys(steps), ...usual, ...usual, 'pay', 'deliver', 'payOut'];

  async function step() {
    const name = orderIds.length === 0 ? 'order' : oneOf(names);
    const open = await shop.open();
    const order = await findOrder(open, { id: oneOf(orderIds.slice(-3)) ?? 0 });
    shop.clock.advance(HOUR);
    try {
      await steps[name](open, order);
      done[name] = (done[name] ?? 0) + 1;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
    return name;
  }

  return { step, done, kinds: Object.keys(steps) };
}
