import { createElement } from 'react';
import { z } from 'zod';
import { cartEvent } from '../../../views/analytics/events';
import { Basket, BasketPage } from '../../../views/cart/BasketPage';
import { MOST_PER_ADD } from '../../common/cart-json';
import { id, integer, listOf, optionalText } from '../../common/fields';
import type { FormState, FormValues } from '../../common/forms';
import { PATHS } from '../../common/paths';
import {
  type ItemChange,
  MOST_LINES,
  addToCart,
  reviewCart,
  setCartQuantity,
} from '../../shop/cart';
import { loadOffers } from '../../shop/catalog';
import { form } from '../core/form';
import { fragment, wantsFragment } from '../core/render';
import { type Notice, type Reply, json, redirect } from '../core/reply';
import { PUBLIC, type Route, get } from '../core/route';
import { type Visit, referringPage } from '../core/visit';
import { page } from '../layout/page';
import { currentCartJson, lapseMessages } from './cart-json';
import { answerCart, changeCart } from './change-cart';
import { shopperOf } from './shopper';

export async function basketPage(visit: Visit, voucherForm?: FormState): Promise<Reply> {
  const { quote } = await reviewCart(visit.shop, shopperOf(visit));
  const partIds = quote.items.flatMap((item) => item.offer.parts.map((part) => part.id));
  const parts = await loadOffers(visit.shop, visit.viewer, partIds);
  const props = { quote, parts, voucherForm, messages: lapseMessages(visit, quote) };
  if (wantsFragment(visit)) return fragment(visit, createElement(Basket, props));
  return page(visit, BasketPage, props, {
    title: visit.t('cart.title'),
    noIndex: true,
    event: cartEvent('view_cart', quote),
  });
}

/** Whatever is no whole number becomes 1, and the rest is held between 1 and 99. */
function addedQuantity(value: unknown): number {
  const quantity = typeof value === 'object' ? NaN : Number(value);
  return Number.isInteger(quantity) ? Math.min(Math.max(quantity, 1), MOST_PER_ADD) : 1;
}

const addSchema = z.looseObject({
  id: listOf(id(), MOST_LINES).refine((ids) => ids.length > 0, 'cart.errors.nothingChosen'),
  key: optionalText(64),
});

function warningOf({ warning }: ItemChange): Notice | undefined {
  return warning && { phrase: warning, tone: 'warning' };
}

const addForm = form({
  access: 'public',
  schema: addSchema,
  act(visit, input) {
    const fields: FormValues = input;
    const additions = input.id.map((productId) => ({
      id: productId,
      quantity: addedQuantity(fields[`quantity_${productId}`] ?? fields.quantity),
    }));
    return changeCart(visit, (shop) => addToCart(shop, shopperOf(visit), additions, input.key));
  },
  page: {
    path: `${PATHS.cart}/pridat`,
    done: (visit, change) =>
      redirect(referringPage(visit, PATHS.cart), warningOf(change) ?? { phrase: 'cart.add.done' }),
  },
  call: { path: '/api/cart/add', done: answerCart },
});

const quantityForm = form({
  access: 'public',
  schema: z.object({ id: id(), quantity: integer(-1_000_000, 1_000_000) }),
  act: (visit, item) => changeCart(visit, (shop) => setCartQuantity(shop, shopperOf(visit), item)),
  page: {
    path: `${PATHS.cart}/mnozstvo`,
    done: (visit, change) => redirect(visit.href(PATHS.cart), warningOf(change)),
  },
  call: { path: '/api/cart/update', done: answerCart },
});

export const basketRoutes: Route[] = [
  get(PATHS.cart, PUBLIC, (visit) => basketPage(visit)),
  get('/api/cart', PUBLIC, async (visit) => json(await currentCartJson(visit))),
  ...addForm,
  ...quantityForm,
];
