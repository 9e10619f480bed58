import { createElement } from 'react';
import { z } from 'zod';
import { ShippingPage, ShippingStep } from '../../../views/cart/ShippingPage';
import { checkbox, id, optional, optionalText } from '../../common/fields';
import type { FormState } from '../../common/forms';
import { COUNTRY_CODES } from '../../common/markets';
import { PATHS } from '../../common/paths';
import { PICKUP_PATH } from '../../common/pickup';
import { invalidFields } from '../../common/refusal';
import {
  chooseShipping,
  deliveryCountries,
  missingChoice,
  peekCart,
  verifyShippingChoice,
} from '../../shop/cart';
import { paymentFee } from '../../shop/shipping';
import { NOT_AHEAD } from '../core/ahead';
import { form } from '../core/form';
import { fragment, wantsFragment } from '../core/render';
import { type Reply, json, redirect } from '../core/reply';
import { PUBLIC, type Route, get } from '../core/route';
import type { Visit } from '../core/visit';
import { page } from '../layout/page';
import { pickerSetupOf, pickerSources } from '../shipping/picker-setup';
import { noticeMessages, shippingJson } from './cart-json';
import { answerCart, changeCart } from './change-cart';
import { shopperOf } from './shopper';
import { needsBasket, settleStep } from './steps';

async function shippingPage(visit: Visit, state?: FormState): Promise<Reply> {
  const reviewed = await peekCart(visit.shop, shopperOf(visit));
  const { quote } = reviewed;
  if (needsBasket(quote)) return redirect(visit.href(PATHS.cart));
  const notices = await settleStep(visit, reviewed);
  if (!notices) return NOT_AHEAD;
  const picker = pickerSetupOf(visit.shop, quote);
  const countries = deliveryCountries(visit.shop, visit.viewer);
  const messages = noticeMessages(visit, notices);
  const props = { quote, state, picker, countries, messages, isComplete: !missingChoice(quote) };
  if (wantsFragment(visit)) return fragment(visit, createElement(ShippingStep, props));
  return page(visit, ShippingPage, props, {
    title: visit.t('cart.steps.shipping'),
    noIndex: true,
    sources: pickerSources(visit.shop),
  });
}

async function nextStep(visit: Visit): Promise<string> {
  const missing = missingChoice((await peekCart(visit.shop, shopperOf(visit))).quote);
  if (missing === 'package_location' && visit.path === PATHS.cartShipping) return PICKUP_PATH;
  if (missing) throw invalidFields({ [missing]: `cart.missing.${missing}` });
  return PATHS.cartDetails;
}

const shippingForm = form({
  access: 'public',
  runs: 'every-time',
  schema: z.object({
    company: optional(id()),
    payment: optional(id()),
    package_location: optional(optionalText(64)),
    country: optional(z.enum(COUNTRY_CODES, 'fields.choice')),
    /** The shopper wants to go on to step 3, so every choice must be made. */
    proceed: checkbox(),
  }),
  async act(visit, { proceed, ...asked }) {
    const shopper = shopperOf(visit);
    const choice = await verifyShippingChoice(visit.shop, shopper, asked);
    const change = await changeCart(visit, async (shop) => ({
      cartId: await chooseShipping(shop, shopper, choice),
    }));
    return { change, next: proceed ? await nextStep(visit) : PATHS.cartShipping };
  },
  page: {
    path: PATHS.cartShipping,
    done: (visit, { next }) => redirect(visit.href(next)),
    refused: shippingPage,
  },
  call: { path: '/api/cart/shipping', done: (visit, { change }) => answerCart(visit, change) },
});

export const shippingStepRoutes: Route[] = [
  get(PATHS.cartShipping, { ...PUBLIC, ahead: true }, (visit) => shippingPage(visit)),
  get('/api/cart/shipping', PUBLIC, async (visit) => {
    const { quote } = await peekCart(visit.shop, shopperOf(visit));
    const feeOf = (payment: number): number =>
      paymentFee(visit.shop.settings, visit.viewer.currency, payment);
    return json(shippingJson(visit, quote, feeOf));
  }),
  ...shippingForm,
];
