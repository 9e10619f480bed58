import { z } from 'zod';
import { cartEvent } from '../../../views/analytics/events';
import { DetailsPage } from '../../../views/cart/DetailsPage';
import { type FormState, type FormValues, blankForm, isTicked } from '../../common/forms';
import { PATHS, trackerPath } from '../../common/paths';
import { Refusal } from '../../common/refusal';
import { UNTIL_NEXT_CLICK } from '../../common/toast-lives';
import { randomToken } from '../../platform/tokens';
import {
  deliveryCountries,
  deliveryCountryOf,
  findCartRow,
  keepDetails,
  missingChoice,
  noteRefusedOrder,
  peekCart,
  reviewCart,
} from '../../shop/cart';
import { findSubmitted, isPlacedBy, submitWithVatCheck } from '../../shop/order-life';
import { artworkFor } from '../../shop/content';
import type { Order } from '../../shop/orders';
import { measurePurchase } from '../analytics/conversion';
import { rememberBuyer, savedOrderForm } from '../customers/checkout';
import { NOT_AHEAD, editionHeader } from '../core/ahead';
import { form } from '../core/form';
import { withFormKey } from '../core/form-keys';
import { type Reply, json, redirect, withHeaders, withStatus } from '../core/reply';
import { type CallReply, PUBLIC, type Route, get } from '../core/route';
import { type Visit, visitAt } from '../core/visit';
import { page } from '../layout/page';
import { marketingBoxes, noteMarketingChoices } from '../newsletter/checkout';
import { trackerPage } from '../orders/tracker';
import { noticeMessages } from './cart-json';
import { type OrderInput, orderSchema, typedDetails } from './order-form';
import { holdCart, shopperOf } from './shopper';
import { needsBasket, settleStep } from './steps';

interface Placed {
  order: Order;
  /** Whether this form made the order, and so is the one to report it. */
  isOwn: boolean;
}

const BOXES = [
  'condition',
  'consentDigital',
  'consentHeureka',
  'consentNewsletter',
  'refuseReminders',
  'rememberFilledData',
];

/** The saved address lies under what was typed. An optional field that was emptied stays empty. */
async function startingValues(visit: Visit, details: Record<string, string>): Promise<FormValues> {
  const typed = Object.entries(details).filter(
    ([name, value]) => value !== '' || /^(company|invoice)/.test(name),
  );
  const saved = await savedOrderForm(visit);
  // A wholesaler orders again and again, so their first address is kept unless they say no.
  const rememberFilledData = visit.viewer.tier === 'wholesale' && saved.street === undefined;
  return { ...saved, rememberFilledData, ...Object.fromEntries(typed) };
}

/** Whoever comes back from a placed order is told why the cart is empty. */
async function backToBasket(visit: Visit): Promise<Reply> {
  const order = await findSubmitted(visit.shop, shopperOf(visit), { sessionId: visit.session.id });
  const phrase = order && { key: 'cart.ordered', values: { number: String(order.number) } };
  return redirect(visit.href(PATHS.cart), phrase && { phrase, life: UNTIL_NEXT_CLICK });
}

async function detailsPage(visit: Visit, refused?: FormState): Promise<Reply> {
  const reviewed = await peekCart(visit.shop, shopperOf(visit));
  const { cart, quote } = reviewed;
  if (needsBasket(quote)) return backToBasket(visit);
  const missing = missingChoice(quote);
  if (missing)
    return redirect(visit.href(PATHS.cartShipping), {
      phrase: `cart.missing.${missing}`,
      tone: 'warning',
    });

  const notices = await settleStep(visit, reviewed);
  if (!notices) return NOT_AHEAD;
  const ticked = notices.findLast((notice) => notice.ticked)?.ticked;
  const taxNotes =
    quote.tax.regime === 'exempt'
      ? [visit.t('companies.exempt', { number: cart.vat_proof?.vatNumber ?? '' })]
      : [];
  const props = {
    quote,
    state:
      refused ??
      blankForm({
        ...(await startingValues(visit, cart.details)),
        ...Object.fromEntries((ticked ?? []).map((name) => [name, true])),
        country: quote.parcel.country,
      }),
    messages: [...noticeMessages(visit, notices), ...taxNotes],
    countries: deliveryCountries(visit.shop, visit.viewer),
    guarantee: artworkFor(visit.shop.settings, visit.language),
    submissionKey: randomToken(),
    canRemember: visit.account !== undefined,
    isWholesale: visit.viewer.tier === 'wholesale',
    ...marketingBoxes(visit),
    asksHeureka: visit.shop.settings[`heureka.key_${visit.viewer.country}`] !== '',
  };
  const reply = await page(visit, DetailsPage, props, {
    title: visit.t('cart.steps.details'),
    noIndex: true,
    event: refused ? undefined : cartEvent('begin_checkout', quote),
  });
  return withHeaders(withStatus(reply, ticked ? 409 : 200), {
    // Back from the placed order must not find a copy that asks for it again.
    'Cache-Control': 'no-store',
    // Every copy has a submission key of its own, so their ETags never agree.
    ...editionHeader(visit.request, [quote.fingerprint, props.state.values, visit.account?.id]),
  });
}

/** "Nothing was ordered" is said once, after a redirect, so that no page in the history repeats it. */
async function refusedOrder(visit: Visit, state: FormState, refusal: Refusal): Promise<Reply> {
  const { shop, body } = visit;
  await keepDetails(shop, shopperOf(visit), typedDetails(body));
  if (refusal.code !== 'cart_changed') return detailsPage(visit, state);
  const ticked = BOXES.filter((name) => isTicked(body[name]));
  await noteRefusedOrder(shop, shopperOf(visit), { key: 'cart.errors.changed' }, ticked);
  return redirect(visit.href(PATHS.cartDetails));
}

async function submit(
  visit: Visit,
  { buyer, submission, rememberFilledData, marketing }: OrderInput,
): Promise<Placed> {
  const { shop } = visit;
  const keepTyped = (): Promise<void> =>
    keepDetails(shop, shopperOf(visit), typedDetails(visit.body), buyer.delivery.country);
  const cart = await findCartRow(shop, shopperOf(visit));
  if (cart) await holdCart(visit, cart.id);
  // The order is priced for the cart's country, which the form may have changed.
  if (cart && deliveryCountryOf(visit.shop, visit.viewer, cart) !== buyer.delivery.country)
    await keepTyped();
  try {
    const source = submission.source ?? visit.session.content.source;
    const attempt = { ...submission, source, sessionId: visit.session.id };
    const order = await submitWithVatCheck(shop, shopperOf(visit), buyer, attempt);
    // The order stands, so a failure to save the address must not read as its own.
    if (rememberFilledData)
      await rememberBuyer(visit, buyer).catch((err: unknown) =>
        shop.log.warn({ err }, "a buyer's address was not saved"),
      );
    await noteMarketingChoices(shop, order, marketing).catch((err: unknown) =>
      shop.log.warn({ err }, "a buyer's choices about offers were not saved"),
    );
    return { order, isOwn: isPlacedBy(order, attempt) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    await keepTyped();
    // A page shows the changed cart next. A program has now been told, and may submit again.
    if (error.code === 'cart_changed' && !submission.seen) await reviewCart(shop, shopperOf(visit));
    throw error;
  }
}

/** Saves the browser a round trip. A page with a script, such as that of consent, must be loaded. */
async function trackerHtml(visit: Visit, { reference }: Order): Promise<string | undefined> {
  if (!isTicked(visit.body.withPage)) return undefined;
  const reply = await trackerPage(visitAt(visit, trackerPath(reference), { reference }));
  const html = String((await withFormKey(visit, reply)).body as string | Buffer);
  return html.includes(' data-script="') ? undefined : html;
}

/** The purchase is measured on step 3, because no tag may see the address of the tracker. */
async function answerOrder(
  visit: Visit,
  { order, isOwn }: Placed,
): Promise<CallReply<'POST /api/cart/submit'>> {
  if (!isOwn) return json({ data: order.reference });
  const measured = await measurePurchase(visit, order).catch((err: unknown) => {
    visit.shop.log.warn({ err }, 'a purchase was not measured');
    return {};
  });
  const page = await trackerHtml(visit, order).catch((err: unknown) => {
    visit.shop.log.warn({ err }, 'a tracker was not sent with its order');
    return undefined;
  });
  return json({ data: order.reference, ...measured, page });
}

const orderForm = form({
  access: 'public',
  limit: { times: 120, seconds: 60 },
  // An order has a key of its own, which lasts as long as the order does.
  runs: 'every-time',
  schema: orderSchema,
  act: submit,
  page: {
    path: PATHS.cartDetails,
    done: (visit, { order }) => redirect(visit.href(trackerPath(order.reference))),
    refused: refusedOrder,
  },
  call: { path: '/api/cart/submit', done: answerOrder },
});

/** Keeps a half-filled form: while it is typed, or without scripts on the step back. */
const draftForm = form({
  access: 'public',
  schema: z.looseObject({}),
  act: (visit, values) => keepDetails(visit.shop, shopperOf(visit), typedDetails(values)),
  page: { path: `${PATHS.cart}/udaje`, done: (visit) => redirect(visit.href(PATHS.cartShipping)) },
  call: { path: '/api/cart/details' },
});

export const detailsStepRoutes: Route[] = [
  get(PATHS.cartDetails, { ...PUBLIC, ahead: true }, (visit) => detailsPage(visit)),
  ...orderForm,
  ...draftForm,
];
