import { createElement } from 'react';
import { z } from 'zod';
import { cartEvent } from '../../../views/analytics/events';
import type { RemovedLine } from '../../../views/cart/BasketLine';
import { Basket, BasketPage } from '../../../views/cart/BasketPage';
import { MOST_PER_ADD } from '../../common/cart-json';
import { asNumber, decimal, id, listOf, optional, optionalText } from '../../common/fields';
import type { FormState, FormValues } from '../../common/forms';
import { isByThePiece } from '../../common/measures';
import { PATHS } from '../../common/paths';
import type { Phrase } from '../../common/phrases';
import { UNTIL_NEXT_CLICK } from '../../common/toast-lives';
import {
  type Cart,
  type ItemChange,
  MOST_LINES,
  addToCart,
  findCart,
  peekCart,
  setNamedQuantity,
  undoRemoval,
  undoableRemoval,
  wasJustBegunWith,
} from '../../shop/cart';
import { loadOffers } from '../../shop/catalog';
import { hasGiftCards } from '../../shop/gift-cards';
import { type WantedLine, chooseOptions, lineKey } from '../../shop/options';
import { NOT_AHEAD } from '../core/ahead';
import { form } from '../core/form';
import { fragment, wantsFragment } from '../core/render';
import { type Notice, type Reply, json, redirect } from '../core/reply';
import { PUBLIC, type Route, get } from '../core/route';
import { type Visit, isCall, referringPage } from '../core/visit';
import { page } from '../layout/page';
import { readSelection } from '../options/selection';
import { currentCartJson, noticeMessages } from './cart-json';
import { answerCart, changeCart } from './change-cart';
import { shopperOf } from './shopper';
import { settleStep } from './steps';

async function removedLine({ shop, viewer }: Visit, cart: Cart): Promise<RemovedLine | undefined> {
  const removal = undoableRemoval(shop, cart);
  const [offer] = removal ? await loadOffers(shop, viewer, [removal.id]) : [];
  if (!removal || !offer?.isPurchasable || !chooseOptions(offer, removal.options)) return undefined;
  return { key: lineKey(removal), offer, position: removal.position };
}

export async function basketPage(visit: Visit, state?: FormState): Promise<Reply> {
  const reviewed = await peekCart(visit.shop, shopperOf(visit));
  const { cart, quote } = reviewed;
  const notices = await settleStep(visit, reviewed);
  if (!notices) return NOT_AHEAD;
  const partIds = quote.items.flatMap((item) => item.offer.parts.map((part) => part.id));
  const props = {
    quote,
    parts: await loadOffers(visit.shop, visit.viewer, partIds),
    removed: await removedLine(visit, cart),
    hasGiftCards: await hasGiftCards(visit.shop),
    state,
    messages: noticeMessages(visit, notices),
  };
  if (wantsFragment(visit)) return fragment(visit, createElement(Basket, props));
  return page(visit, BasketPage, props, {
    title: visit.t('cart.title'),
    noIndex: true,
    event: cartEvent('view_cart', quote),
  });
}

const MOST_TYPED = 1_000_000;

interface Addition extends WantedLine {
  /** The quantity is not the one that was asked for. */
  isAdjusted: boolean;
  /** NaN for what is no number. */
  asked: number;
}

/** Whatever is no whole number becomes 1, and the rest is held between 1 and 99. */
function additionOf(fields: FormValues, productId: number): Addition {
  const asked = asNumber(fields[`quantity_${productId}`] ?? fields.quantity ?? 1);
  const whole = Number.isInteger(asked) ? Number(asked) : 1;
  const quantity = Math.min(Math.max(whole, 1), MOST_PER_ADD);
  return {
    id: productId,
    quantity,
    options: readSelection(fields),
    isAdjusted: quantity !== asked,
    asked: typeof asked === 'number' ? asked : NaN,
  };
}

/** Nothing is guessed for goods with a step of their own: the cart takes the quantity, or refuses. */
async function additionsOf(
  { shop, viewer }: Visit,
  fields: FormValues,
  ids: number[],
): Promise<Addition[]> {
  const additions = ids.map((productId) => additionOf(fields, productId));
  const adjustedIds = additions.filter((each) => each.isAdjusted).map((each) => each.id);
  const offers = await loadOffers(shop, viewer, adjustedIds);
  return additions.map((each) =>
    offers.some((offer) => offer.id === each.id && !isByThePiece(offer.sold))
      ? { ...each, quantity: Math.min(each.asked, MOST_TYPED), isAdjusted: false }
      : each,
  );
}

function adjustmentOf(additions: Addition[]): Phrase | undefined {
  const quantity = additions.find((addition) => addition.isAdjusted)?.quantity;
  if (!quantity) return undefined;
  return { key: 'cart.add.adjusted', values: { quantity, most: MOST_PER_ADD } };
}

const addSchema = z.looseObject({
  id: listOf(id(), MOST_LINES).refine((ids) => ids.length > 0, 'cart.errors.nothingChosen'),
  key: optionalText(64),
});

function warningOf({ warning }: ItemChange): Notice | undefined {
  return warning && { phrase: warning, tone: 'warning', life: UNTIL_NEXT_CLICK };
}

const addForm = form({
  access: 'public',
  schema: addSchema,
  async act(visit, input) {
    const additions = await additionsOf(visit, input, input.id);
    return changeCart(visit, async (shop) => {
      // A page that all visitors share has no key, and the first tap has only just made the cart.
      const begun =
        visit.formKey === '' && !isCall(visit) && (await findCart(shop, shopperOf(visit)));
      if (begun && wasJustBegunWith(shop, begun, additions))
        return { cartId: begun.id, warning: adjustmentOf(additions) };
      const change = await addToCart(shop, shopperOf(visit), additions, input.key);
      return { ...change, warning: change.warning ?? adjustmentOf(additions) };
    });
  },
  page: {
    path: `${PATHS.cart}/pridat`,
    done: (visit, change) =>
      redirect(referringPage(visit, PATHS.cart), warningOf(change) ?? { phrase: 'cart.add.done' }),
  },
  call: { path: '/api/cart/add', done: answerCart },
});

export function lineQuantity(): z.ZodType<number> {
  return decimal(-MOST_TYPED, MOST_TYPED);
}

/** As `lineKey` writes it. */
export function lineName(): z.ZodType<string> {
  return optionalText().refine((text) => /^\d{1,9}(-[0-9a-f]+)?$/.test(text), 'fields.format');
}

const quantityCall = form({
  access: 'public',
  schema: z
    .object({ id: optional(id()), line: optional(lineName()), quantity: lineQuantity() })
    .refine((input) => input.id !== undefined || input.line, {
      path: ['id'],
      error: 'fields.required',
    }),
  act: (visit, item) => changeCart(visit, (shop) => setNamedQuantity(shop, shopperOf(visit), item)),
  call: { path: '/api/cart/update', done: answerCart },
});

const undoCall = form({
  access: 'public',
  schema: z.object({}),
  act: (visit) => changeCart(visit, (shop) => undoRemoval(shop, shopperOf(visit))),
  call: { path: '/api/cart/undo', done: answerCart },
});

export const basketRoutes: Route[] = [
  get(PATHS.cart, { ...PUBLIC, ahead: true }, (visit) => basketPage(visit)),
  get('/api/cart', PUBLIC, async (visit) => json(await currentCartJson(visit))),
  ...addForm,
  ...quantityCall,
  ...undoCall,
];
