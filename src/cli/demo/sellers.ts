import { DAY, type Instant } from '../../common/dates';
import { COMPANY, PAYMENT } from '../../common/delivery';
import { found } from '../../common/refusal';
import { COMMISSION_MODE } from '../../common/sellers';
import { emptyCart, quoteCart } from '../../shop/cart';
import { viewerOf } from '../../shop/catalog';
import { findCredentials } from '../../shop/customers';
import { dispatchOrder, markDelivered, placeOrder, recordPayment } from '../../shop/order-life';
import { saveProduct } from '../../shop/products';
import {
  addSellerProduct,
  recordPayout,
  reviewSeller,
  reviewSellerProduct,
  saveCommissionType,
  saveShopData,
} from '../../shop/sellers';
import { readAttachmentFile } from '../../shop/guides';
import type { Buyer } from '../../shop/orders';
import type { Shop } from '../../shop/shop';
import { DEMO_PEOPLE } from './accounts';
import { type Demo, type Moment, daysAgo, lookUp } from './demo';

const ADDRESS = {
  ...{ firstName: 'Elena', lastName: 'Brezová', street: 'Lúčna 4', town: 'Nitra', zip: '94901' },
  ...{ country: 'sk' as const, companyName: '', companyNumber: '', companyVat: '' },
};
const BUYER: Buyer = {
  ...{ email: 'elena@buyer.example', phone: '+421900000002', note: '' },
  ...{ delivery: ADDRESS, billing: ADDRESS, heurekaConsent: false, digitalConsent: false },
};

const SOLD_OFFER = 'seller-wool';

const OFFERS = [
  {
    name: 'Ručne farbená vlna Šípka',
    description: 'Ovčia vlna farbená v malých dávkach. Každé pradeno má trochu iný odtieň.',
    cs: {
      name: 'Ručně barvená vlna Šípek',
      description: 'Ovčí vlna barvená v malých dávkách. Každé přadeno má trochu jiný odstín.',
    },
    ...{ price: 1290, recipe: 'yarn:pink', category: 'wool' },
  },
  {
    name: 'Háčkovaný macko od Márie (PDF)',
    description: 'Návod na macka, ktorého zvládnete za víkend.',
    cs: {
      name: 'Háčkovaný medvídek od Márie (PDF)',
      description: 'Návod na medvídka, kterého zvládnete za víkend.',
    },
    ...{ price: 450, recipe: 'pair page-facing-up teddy-bear', category: 'books', sheet: 'bear' },
  },
  {
    name: 'Ručne farbená bavlna Žihľava',
    description: 'Jemná bavlna na letné topy a hračky.',
    cs: {
      name: 'Ručně barvená bavlna Kopřiva',
      description: 'Jemná bavlna na letní topy a hračky.',
    },
    ...{ price: 890, recipe: 'yarn:green' },
  },
];

async function pictureOf(shop: Shop, demo: Demo, recipe: string): Promise<Buffer> {
  return found(await shop.files.read(`images/${lookUp(demo.pictures, recipe).file}`));
}

async function addCommissionTypes(shop: Shop): Promise<void> {
  const usual = { active: true, optional: false, trigger: null, cap: null, min: null, max: null };
  const { percent, amount } = COMMISSION_MODE;
  await saveCommissionType(shop, {
    ...usual,
    name: 'Provízia z predaja',
    mode: percent,
    value: 1500,
    min: 30,
  });
  await saveCommissionType(shop, {
    ...usual,
    name: 'Darčekové balenie',
    optional: true,
    mode: amount,
    value: 50,
    cap: 200,
  });
}

/** An offer without a category waits for approval. Returns the ids in order. */
async function addOffers(shop: Shop, demo: Demo, accountId: number): Promise<number[]> {
  const ids: number[] = [];
  for (const offer of OFFERS) {
    const sheet = 'sheet' in offer && lookUp(demo.attachments, offer.sheet);
    const pdf = sheet ? await readAttachmentFile(shop, sheet) : undefined;
    const draft = { ...offer, pdf, image: await pictureOf(shop, demo, offer.recipe) };
    const type = pdf ? 'attachment' : 'product';
    const { id, sellerId } = await addSellerProduct(shop, accountId, type, draft);
    await saveProduct(shop, { id, texts: { cs: offer.cs } });
    ids.push(id);
    if (!('category' in offer)) continue;
    await reviewSellerProduct(shop, sellerId, id, {
      categoryId: lookUp(demo.categories, offer.category),
    });
  }
  return ids;
}

async function sell(shop: Shop, productId: number, quantity: number): Promise<number> {
  const choices = { company: COMPANY.courier, payment: PAYMENT.transfer };
  const cart = { ...emptyCart(), ...choices, items: [{ id: productId, quantity }] };
  const quote = await quoteCart(shop, viewerOf('sk'), cart);
  const { id, number, total: amount, currency } = await placeOrder(shop, quote, BUYER);
  await recordPayment(shop, id, { source: 'bank', externalId: `demo-${number}`, amount, currency });
  return id;
}

function planSale(at: Instant, productId: number, quantity: number): Moment[] {
  let orderId: number;
  return [
    { at, happen: async (shop) => (orderId = await sell(shop, productId, quantity)) },
    { at: at + DAY, happen: (shop) => dispatchOrder(shop, orderId) },
    { at: at + 2 * DAY, happen: (shop) => markDelivered(shop, orderId) },
  ];
}

async function findSellerAccount(shop: Shop): Promise<number> {
  return found(await findCredentials(shop, { email: DEMO_PEOPLE.ROLE_SELLER.email })).id;
}

/** Played with the other orders, so that numbers rise with dates. */
export function planSellerSales(now: Instant, demo: Demo): Moment[] {
  const woolId = lookUp(demo.products, SOLD_OFFER);
  const payOut = async (shop: Shop): Promise<number> =>
    recordPayout(shop, {
      accountId: await findSellerAccount(shop),
      amount: 3000,
      note: 'Prvá výplata',
    });
  return [
    ...planSale(now - 60 * DAY, woolId, 3),
    { at: now - 30 * DAY, happen: payOut },
    ...planSale(now - 25 * DAY, woolId, 4),
    ...planSale(now, woolId, 2),
  ];
}

export async function addSellers(shop: Shop, demo: Demo): Promise<void> {
  const accountId = await findSellerAccount(shop);
  const earlierJobs = await shop.db('jobs').pluck('id');
  const opening = daysAgo(shop, 70);
  await addCommissionTypes(shop);
  const seller = await saveShopData(opening, accountId, {
    name: 'Dielňa pod lipou',
    description: 'Farbím vlnu rastlinami zo záhrady a po večeroch píšem návody na hračky.',
    image: await pictureOf(shop, demo, 'pair yarn:natural ewe'),
  });
  await reviewSeller(opening, seller.id);
  demo.products.set(SOLD_OFFER, found((await addOffers(opening, demo, accountId))[0]));
  // The mails of a made-up past are not sent.
  const mails = shop.db('jobs').whereIn('name', ['orders.mail', 'orders.notice', 'mail.send']);
  await mails.whereNotIn('id', earlierJobs).delete();
}
