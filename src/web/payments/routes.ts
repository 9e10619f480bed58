import { z } from 'zod';
import { PaymentPage } from '../../../views/payments/PaymentPage';
import { optionalText } from '../../common/fields';
import type { FormState, FormValues } from '../../common/forms';
import { trackerPath } from '../../common/paths';
import { GATEWAYS, callbackPath } from '../../providers/gateways';
import {
  checkOrderAttempts,
  listAttempts,
  paymentPagePath,
  receiveCallback,
  startPayment,
} from '../../shop/gateways';
import { transferOf } from '../../shop/documents';
import { type Order, amountDue, orderByReference } from '../../shop/orders';
import { SETTINGS, type Settings, settingKeysOf } from '../../shop/settings';
import { form, isFormRefusal } from '../core/form';
import { refusedForm } from '../core/refusals';
import { type Notice, type Reply, content, json, redirect, withStatus } from '../core/reply';
import { PUBLIC, type Route, type RouteOptions, get, post } from '../core/route';
import type { Visit } from '../core/visit';
import { page } from '../layout/page';
import { gatewayEntries, gatewaysJson } from './gateway-list';
import { onThisHost, testGatewayRoutes } from './test-gateway';

const PAGE = paymentPagePath(':hash');

/** Each of these requests makes the shop call a gateway. */
const LIMITED: RouteOptions = { access: 'public', limit: { times: 30, seconds: 60 } };

const CALLBACK: RouteOptions = { access: 'public', isCallback: true, isAnonymous: true };

function orderOf({ shop, params }: Visit): Promise<Order> {
  return orderByReference(shop, params.hash);
}

function toTracker(visit: Visit, order: Order, notice?: Notice): Reply {
  return redirect(visit.href(trackerPath(order.reference)), notice);
}

/**
 * Browsers hold every redirect after a post to `form-action`, and a gateway may pass the buyer
 * straight on to any bank or lender. A sandbox may be on plain HTTP.
 */
function formTargets(settings: Settings): string[] {
  const origins = GATEWAYS.flatMap(settingKeysOf)
    .filter((key) => SETTINGS[key].isAddress)
    .map((key) => new URL(settings[key] as string).origin);
  return ['https:', ...origins.filter((origin) => origin.startsWith('http:'))];
}

async function paymentPage(visit: Visit, state?: FormState): Promise<Reply> {
  const { shop } = visit;
  const order = await orderOf(visit);
  const due = amountDue(order);
  if (due === 0) return toTracker(visit, order);
  const [latest] = await listAttempts(shop, order.id);
  const props = {
    order,
    due,
    gateways: gatewayEntries(visit, order),
    action: visit.href(paymentPagePath(order.reference)),
    transfer: transferOf(shop, order),
    hasFailed: latest?.state === 'failed',
    state,
  };
  return page(visit, PaymentPage, props, {
    title: visit.t('payments.title', { number: order.number }),
    noIndex: true,
    sources: { 'form-action': formTargets(shop.settings) },
  });
}

async function goToGateway(visit: Visit, key: string): Promise<Reply> {
  const order = await orderOf(visit);
  return redirect(onThisHost(visit, await startPayment(visit.shop, order.id, key)));
}

const payForm = form({
  ...LIMITED,
  runs: 'every-time',
  schema: z.object({ gateway: optionalText(40) }),
  act: (visit, { gateway }) => goToGateway(visit, gateway),
  page: { path: PAGE, done: (_visit, reply) => reply, refused: paymentPage },
});

async function payByLink(visit: Visit): Promise<Reply> {
  const { method, headers } = visit.request;
  const isLookingAhead = method === 'HEAD' || Boolean(headers['sec-purpose'] ?? headers.purpose);
  if (isLookingAhead) return paymentPage(visit);
  try {
    return await goToGateway(visit, visit.params.key ?? '');
  } catch (error) {
    if (!isFormRefusal(error)) throw error;
    const reply = await paymentPage(visit, refusedForm(visit, error));
    return reply.status === 200 ? withStatus(reply, error.status) : reply;
  }
}

/** Nothing in the address is believed: the gateway is asked what happened. */
async function returnFromGateway(visit: Visit): Promise<Reply> {
  const attempts = await checkOrderAttempts(visit.shop, (await orderOf(visit)).id);
  const order = await orderOf(visit);
  const state = attempts.find((attempt) => attempt.choice === visit.params.key)?.state;
  const isSettled = order.state !== 'cancelled' && amountDue(order) === 0;
  if (isSettled) return toTracker(visit, order, { phrase: 'payments.succeeded', tone: 'success' });
  if (state === 'paid' || state === 'disputed')
    return toTracker(visit, order, { phrase: 'payments.underReview', tone: 'info' });
  if (state === 'open' || state === 'processing')
    return toTracker(visit, order, { phrase: 'payments.processing', tone: 'info' });
  return redirect(visit.href(paymentPagePath(order.reference)));
}

/** Any answer but a 2xx makes the gateway call again. */
async function answerCallback(visit: Visit, gateway: string, fields: FormValues): Promise<Reply> {
  const { shop, rawBody, request } = visit;
  const isHandled = await receiveCallback(shop, gateway, {
    fields,
    rawBody: rawBody ?? Buffer.alloc(0),
    headers: request.headers,
    receivedAt: shop.clock.now(),
  });
  return isHandled ? content('text/plain', 'OK') : content('text/plain', 'Try again later', 503);
}

export const paymentsRoutes: Route[] = [
  ...testGatewayRoutes,
  get(PAGE, PUBLIC, (visit) => paymentPage(visit)),
  ...payForm,
  get(`${PAGE}/:key`, LIMITED, payByLink),
  get(`${PAGE}/:key/return`, LIMITED, returnFromGateway),
  get('/api/payment/gateway/:hash', PUBLIC, async (visit) => {
    const order = await orderOf(visit);
    return json(amountDue(order) > 0 ? gatewaysJson(visit, order) : []);
  }),
  post(callbackPath(':gateway'), CALLBACK, (visit) =>
    answerCallback(visit, visit.params.gateway ?? '', visit.body),
  ),
  ...GATEWAYS.filter((gateway) => gateway.callsBackByGet).map(({ name }) =>
    get(callbackPath(name), CALLBACK, (visit) => answerCallback(visit, name, visit.query)),
  ),
];
