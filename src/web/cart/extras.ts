import { z } from 'zod';
import { checkbox, id, optional, optionalText } from '../../common/fields';
import { MEDIUM_WIDTH } from '../../common/images';
import { say } from '../../common/phrases';
import {
  type CodeCheck,
  applyCode,
  chooseGift,
  chooseService,
  dropGiftCard,
  reviewCart,
} from '../../shop/cart';
import { isGiftReached } from '../../shop/promotions';
import { form } from '../core/form';
import { networkOf } from '../core/rate-limits';
import { json } from '../core/reply';
import { type CallReply, PUBLIC, type Route, get } from '../core/route';
import type { Visit } from '../core/visit';
import { VOUCHER_TRIES } from '../loyalty/coupons';
import { ANONYMOUS, imageReply } from '../system/routes';
import { cartJson, currentCartJson, motivationJson } from './cart-json';
import { holdCart, shopperOf } from './shopper';

async function voucherAnswer(
  visit: Visit,
  { fault, isGiftCard }: CodeCheck,
): Promise<CallReply<'POST /api/cart/voucher'>> {
  const cart = await currentCartJson(visit);
  if (isGiftCard) {
    const message = say(visit.t, fault ?? 'gift-cards.applied');
    const noDiscount = { type: null, value: null, applicablePrice: null };
    return json({ code: fault ? 0 : 1, message, ...noDiscount, cart });
  }
  const { voucher } = cart;
  const outcome = voucher ? 'cart.voucher.applied' : 'cart.voucher.removed';
  return json({
    code: voucher ? 1 : 0,
    message: say(visit.t, fault ?? outcome),
    type: voucher?.type ?? null,
    value: voucher?.value ?? null,
    applicablePrice: voucher?.applicablePrice ?? null,
    cart,
  });
}

const voucherForm = form({
  access: 'public',
  limit: VOUCHER_TRIES,
  schema: z.object({ code: optionalText(100) }),
  async act(visit, { code }) {
    const check = await applyCode(visit.shop, shopperOf(visit), code, networkOf(visit.request));
    await holdCart(visit, check.cartId);
    return check;
  },
  call: { path: '/api/cart/voucher', done: voucherAnswer },
});

const dropCardForm = form({
  access: 'public',
  schema: z.object({}),
  act: async (visit) => holdCart(visit, await dropGiftCard(visit.shop, shopperOf(visit))),
  call: {
    path: '/api/cart/gift-card/remove',
    done: async (visit) => json(await currentCartJson(visit)),
  },
});

async function giftAnswer(visit: Visit): Promise<CallReply<'GET /api/cart/gift'>> {
  const { quote } = await reviewCart(visit.shop, shopperOf(visit));
  const items = quote.offeredGifts.map((gift) => ({
    ...motivationJson(gift),
    reached: isGiftReached(gift, quote.priced.subtotal),
  }));
  return json({
    items,
    total: items.length,
    selected: quote.gift?.id ?? null,
    cart: await cartJson(visit, quote),
  });
}

const giftForm = form({
  access: 'public',
  schema: z.object({ id: optional(id()) }),
  act: async (visit, input) =>
    holdCart(visit, await chooseGift(visit.shop, shopperOf(visit), input.id)),
  call: { path: '/api/cart/gift', done: giftAnswer },
});

const serviceForm = form({
  access: 'public',
  schema: z.object({ id: id(), remove: checkbox() }),
  act: async (visit, input) =>
    holdCart(visit, await chooseService(visit.shop, shopperOf(visit), input.id, input.remove)),
  call: { path: '/api/cart/service', done: async (visit) => json(await currentCartJson(visit)) },
});

/** Vouchers, gift cards, gifts and services. */
export const extrasRoutes: Route[] = [
  ...voucherForm,
  ...dropCardForm,
  ...giftForm,
  ...serviceForm,
  get('/api/cart/gift', PUBLIC, giftAnswer),
  get('/data/gift/image/:file', ANONYMOUS, (visit) =>
    imageReply(visit, visit.params.file ?? '', MEDIUM_WIDTH),
  ),
];
