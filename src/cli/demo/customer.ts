import type { Address } from '../../common/addresses';
import { COMPANY, PAYMENT } from '../../common/delivery';
import { emptyCart, quoteCart } from '../../shop/cart';
import { viewerOf } from '../../shop/catalog';
import { addContact, findCredentials, saveProfile } from '../../shop/customers';
import { cancelOrder } from '../../shop/flows/cancel-order';
import { dispatchOrder } from '../../shop/flows/dispatch-order';
import { markDelivered } from '../../shop/flows/mark-delivered';
import { placeOrder } from '../../shop/flows/place-order';
import { recordPayment } from '../../shop/flows/record-payment';
import { grantUnlock } from '../../shop/guides';
import { markMessagesRead, storeMessage } from '../../shop/messages';
import type { Buyer } from '../../shop/orders';
import type { Shop } from '../../shop/shop';
import { type Demo, daysAgo, lookUp } from './demo';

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
}

/** Oldest first, so that orders and invoices are numbered in the order of their dates. */
const ORDERS: PastOrder[] = [
  { days: 96, end: 'delivered', goods: { 'merino:pink': 4, 'merino:white': 2, alpaca: 1 } },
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
    .pluck<number[]>('id');
  if (guideId) await grantUnlock(daysAgo(shop, 30), accountId, { guideId }, 'free');
}

async function addOrder(
  shop: Shop,
  demo: Demo,
  accountId: number,
  { days, end, goods }: PastOrder,
): Promise<void> {
  const onDay = (day: number): Shop => daysAgo(shop, days - day);
  const items = Object.entries(goods).map(([key, quantity]) => ({
    id: lookUp(demo.products, key),
    quantity,
  }));
  const choices = { company: COMPANY.courier, payment: PAYMENT.transfer };
  const cart = { ...emptyCart(), ...choices, account_id: accountId, items };
  const quote = await quoteCart(onDay(0), viewerOf('sk'), cart);
  const { id, number, total, currency } = await placeOrder(onDay(0), quote, BUYER, {
    account_id: accountId,
  });
  if (end === 'cancelled') await cancelOrder(onDay(1), id);
  if (end === 'cancelled' || end === 'placed') return;
  const transfer = { source: 'bank', externalId: `demo-${number}`, amount: total, currency };
  await recordPayment(onDay(1), id, transfer);
  await dispatchOrder(onDay(1), id);
  if (end === 'delivered') await markDelivered(onDay(3), id);
}

export async function addCustomerHistory(shop: Shop, demo: Demo): Promise<void> {
  const account = await findCredentials(shop, { email: BUYER.email });
  if (!account) throw new Error(`The demo has no "${BUYER.email}"`);
  await addDetails(shop, account.id);
  await addConversation(shop, account.id);
  await unlockFreeGuide(shop, account.id);
  for (const order of ORDERS) await addOrder(shop, demo, account.id, order);
  // The mails of a made-up past are not sent.
  await shop.db('jobs').where({ name: 'orders.mail' }).delete();
}
