import { offerItemId } from '../../common/loyalty';
import { DEFAULT_LANGUAGE } from '../../common/markets';
import { found } from '../../common/refusal';
import { viewerOf } from '../../shop/catalog';
import { findCredentials } from '../../shop/customers';
import { saveProduct } from '../../shop/products';
import {
  type CouponOfferDraft,
  activateCoupon,
  adjustPoints,
  claimPointItem,
  saveCouponOffer,
  savePointItem,
} from '../../shop/loyalty';
import { VOUCHER_TYPE, listActiveGifts } from '../../shop/promotions';
import type { Shop } from '../../shop/shop';
import { DEMO_PEOPLE } from './accounts';
import { VOUCHER_GIFT } from './contents/promotions';
import { type Demo, daysAgo, lookUp } from './demo';

const VIEWER = viewerOf(DEFAULT_LANGUAGE);
const { amount, percent, shipping, gift } = VOUCHER_TYPE;

async function addGiftCoupon(shop: Shop, demo: Demo): Promise<void> {
  const productId = await saveProduct(shop, {
    fields: { code: 'KL-KUPON', type: 'attachment', position: 1 },
    texts: {
      sk: {
        name: 'Darčekový kupón 20 €',
        description: 'Kód vám pošleme e-mailom hneď po zaplatení. Platí rok, na jeden nákup.',
      },
      cs: {
        name: 'Dárkový kupón 500 Kč',
        description: 'Kód vám pošleme e-mailem hned po zaplacení. Platí rok, na jeden nákup.',
      },
    },
    prices: [{ currency: 'EUR', tier: 'retail', amount: 2000 }],
    pictures: [lookUp(demo.pictures, 'ribbon')],
    categoryIds: [lookUp(demo.categories, 'books')],
  });
  await saveCouponOffer(shop, {
    obtain_mode: 'purchase',
    product_id: productId,
    type: amount,
    value: 2000,
    valid_days: 365,
  });
}

/** Returns the id under which it is claimed. */
async function addOffer(shop: Shop, points: number, terms: CouponOfferDraft): Promise<number> {
  const id = await saveCouponOffer(shop, {
    obtain_mode: points > 0 ? 'points' : 'free',
    points_price: points,
    activation_days: 60,
    valid_days: 30,
    ...terms,
  });
  return offerItemId(id);
}

async function addOpenRewards(shop: Shop, demo: Demo): Promise<void> {
  await addGiftCoupon(shop, demo);
  await addOffer(shop, 0, { type: percent, value: 500 });
  await addOffer(shop, 80, { type: shipping, amount_from: 1000 });
  await addOffer(shop, 400, { type: amount, value: 1500, amount_from: 5000 });
  await savePointItem(shop, {
    kind: 'points',
    points: 10,
    names: { sk: 'Pozdrav z dielne', cs: 'Pozdrav z dílny' },
  });
  await savePointItem(shop, {
    kind: 'attachment',
    attachment_id: lookUp(demo.attachments, 'tins'),
    price: 30,
    names: { sk: 'Prepočty tortových foriem', cs: 'Přepočty dortových forem' },
  });
}

/** A coupon that has expired, a used one, an active one and one that waits for activation. */
async function addCustomerCoupons(shop: Shop, accountId: number): Promise<void> {
  async function claim(days: number, points: number, terms: CouponOfferDraft): Promise<number> {
    const itemId = await addOffer(shop, points, terms);
    return (await claimPointItem(daysAgo(shop, days), VIEWER, { accountId, itemId })).obtainedId;
  }
  async function activate(days: number, id: number): Promise<void> {
    await activateCoupon(daysAgo(shop, days), VIEWER, accountId, id);
  }

  const gifts = await listActiveGifts(shop, VIEWER);
  const stickers = found(gifts.find(({ name }) => name === VOUCHER_GIFT.names.sk));
  await activate(140, await claim(140, 0, { type: amount, value: 200, amount_from: 2000 }));
  // The customer's first order spends this one.
  await activate(97, await claim(97, 60, { type: amount, value: 300 }));
  await activate(4, await claim(6, 100, { type: percent, value: 1500, amount_from: 3000 }));
  await claim(2, 40, { type: gift, gift_id: stickers.id });
}

export async function addLoyalty(shop: Shop, demo: Demo): Promise<void> {
  const customer = found(await findCredentials(shop, { email: DEMO_PEOPLE.ROLE_CONSUMER.email }));
  await addOpenRewards(shop, demo);
  const prize = { value: 300, note: 'Výhra v súťaži o najkrajší veniec' };
  await adjustPoints(daysAgo(shop, 150), customer.id, prize);
  await addCustomerCoupons(shop, customer.id);
}
