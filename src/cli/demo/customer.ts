import type { Address } from '../../common/addresses';
import { DAY, type Instant } from '../../common/dates';
import { COMPANY, PAYMENT } from '../../common/delivery';
import { emptyCart, quoteCart } from '../../shop/cart';
import { viewerOf } from '../../shop/catalog';
import { addContact, findCredentials, saveProfile } from '../../shop/customers';
import {
  cancelOrder,
  dispatchOrder,
  markDelivered,
  placeOrder,
  recordPayment,
} from '../../shop/order-life';
import { grantUnlock } from '../../shop/guides';
import { markMessagesRead, storeMessage } from '../../shop/messages';
import type { Buyer, Order } from '../../shop/orders';
import type { Shop } from '../../shop/shop';
import { type Demo, type Moment, daysAgo, lookUp } from './demo';

const HOME: Address = {
  firstName: 'Jana',
  lastName: 'Kováčová',
  street: 'Klbková 7',
  town: 'Trnava',
  zip: '91701',
  country: 'sk',
  companyName: '',
  companyNumber: '',
  companyVat: '',
};
const COTTAGE: Address = {
  ...HOME,
  street: 'Pod Sitnom 21',
  town: 'Banská Štiavnica',
  zip: '96901',
};

const BUYER: Buyer = {
  email: 'zakaznik@demo.example',
  phone: '+421900000001',
  delivery: HOME,
  billing: HOME,
  note: '',
  heurekaConsent: false,
  digitalConsent: false,
};

interface PastOrder {
  days: number;
  end: 'placed' | 'cancelled' | 'sent' | 'delivered';
  /** Quantities by the keys of products. */
  goods: Record<string, number>;
  hasCoupon?: boolean;
}

const ORDERS: PastOrder[] = [
  {
    days: 96,
    end: 'delivered',
    goods: { 'merino:pink': 4, 'merino:white': 2, alpaca: 1 },
    hasCoupon: true,
  },
  { days: 55, end: 'cancelled', goods: { 'sheep-wool': 2 } },
  {
    days: 24,
    end: 'delivered',
    goods: {
      'sock-yarn': 1,
      'merino:yellow': 2,
      'sheep-wool': 1,
      'merino:green': 2,
      alpaca: 2,
      'merino:red': 1,
    },
  },
  { days: 2, end: 'sent', goods: { 'merino:blue': 3, 'sock-yarn': 1 } },
  { days: 0, end: 'placed', goods: { alpaca: 2 } },
];

async function addDetails(shop: Shop, accountId: number): Promise<void> {
  await saveProfile(shop, accountId, { sex: 1, birthday: '1988-05-14', phone: BUYER.phone });
  await addContact(shop, { account_id: accountId, kind: 'delivery' }, HOME);
  await addContact(shop, { account_id: accountId, kind: 'delivery' }, COTTAGE);
  await addContact(shop, { account_id: accountId, kind: 'invoice' }, HOME);
  await addContact(shop, { account_id: accountId, kind: 'email' }, { raw: 'jana@demo.example' });
}

async function addConversation(shop: Shop, accountId: number): Promise<void> {
  const topic = { account_id: accountId, subject: 'Merino na sveter' };
  await storeMessage(daysAgo(shop, 4), {
    ...topic,
    sender: 'customer',
    text: 'Dobrý deň, chýbajú mi tri modré klbká na rukávy. Máte ešte rovnakú farbiacu šaržu?',
  });
  await markMessagesRead(daysAgo(shop, 3), accountId, 'customer');
  await storeMessage(daysAgo(shop, 3), {
    ...topic,
    sender: 'shop',
    text: 'Dobrý deň, áno, máme. Keď ich objednáte, vyberieme vám všetky tri z nej.',
  });
}

async function unlockFreeGuide(shop: Shop, accountId: number): Promise<void> {
  const [guideId] = await shop
    .db('guides')
    .where({ obtain_mode: 'free' })
    .orderBy('id')
    .pluck('id');
  if (guideId) await grantUnlock(daysAgo(shop, 30), accountId, { guideId }, 'free');
}

async function findCustomer(shop: Shop): Promise<number> {
  const account = await findCredentials(shop, { email: BUYER.email });
  if (!account) throw new Error(`The demo has no "${BUYER.email}"`);
  return account.id;
}

async function findLatestCoupon({ db, clock }: Shop, accountId: number): Promise<number | null> {
  const [id = null] = await db('vouchers')
    .where({ account_id: accountId })
    .where('activated_at', '<=', clock.now())
    .orderBy('activated_at', 'desc')
    .pluck('id');
  return id;
}

async function place(shop: Shop, demo: Demo, { goods, hasCoupon }: PastOrder): Promise<Order> {
  const account_id = await findCustomer(shop);
  const items = Object.entries(goods).map(([key, quantity]) => ({
    id: lookUp(demo.products, key),
    quantity,
  }));
  const choices = { company: COMPANY.courier, payment: PAYMENT.transfer };
  const voucher_id = hasCoupon ? await findLatestCoupon(shop, account_id) : null;
  const cart = { ...emptyCart(), ...choices, account_id, voucher_id, items };
  return placeOrder(shop, await quoteCart(shop, viewerOf('sk'), cart), BUYER, { account_id });
}

async function payAndSend(shop: Shop, { id, number, total, currency }: Order): Promise<void> {
  const transfer = { source: 'bank', externalId: `demo-${number}`, amount: total, currency };
  await recordPayment(shop, id, transfer);
  await dispatchOrder(shop, id);
}

/** The lives of the customer's orders, to be played among everyone else's. */
export function planCustomerOrders(now: Instant, demo: Demo): Moment[] {
  return ORDERS.flatMap((past) => {
    let order: Order;
    const on = (day: number, happen: Moment['happen']): Moment => ({
      at: now - (past.days - day) * DAY,
      happen,
    });
    const placed = on(0, async (shop) => (order = await place(shop, demo, past)));
    const sent = on(1, (shop) => payAndSend(shop, order));
    const lives = {
      placed: [placed],
      cancelled: [placed, on(1, (shop) => cancelOrder(shop, order.id))],
      sent: [placed, sent],
      delivered: [placed, sent, on(3, (shop) => markDelivered(shop, order.id))],
    };
    return lives[past.end];
  });
}

export async function addCustomerHistory(shop: Shop): Promise<void> {
  const accountId = await findCustomer(shop);
  await addDetails(shop, accountId);
  await addConversation(shop, accountId);
  await unlockFreeGuide(shop, accountId);
}
