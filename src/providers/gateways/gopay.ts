import { z } from 'zod';
import { DAY } from '../../common/dates';
import { optionalText } from '../../common/fields';
import type { Country } from '../../common/markets';
import { sum } from '../../common/money';
import {
  type ValuesOf,
  orEmpty,
  secretSetting,
  setting,
  switchSetting,
  urlSetting,
} from '../../common/settings';
import { shorten } from '../../common/text';
import {
  type Gateway,
  type GatewayDescriptor,
  type GatewayPayment,
  GatewayRefusal,
  type ListedRefund,
  type PaymentRequest,
} from './gateway';
import { type Login, SERVICE, callGopay, readAs } from './gopay-calls';

const GOID = z
  .string()
  .trim()
  .regex(/^\d{1,15}$/, 'fields.format');

const SETTINGS = {
  'gopay.goid': setting(orEmpty(GOID), ''),
  'gopay.client_id': setting(optionalText(64), ''),
  'gopay.client_secret': secretSetting(),
  'gopay.test': switchSetting(false),
  'gopay.bank_buttons': switchSetting(true),
  'gopay.url': urlSetting('https://gate.gopay.cz/api'),
  'gopay.test_url': urlSetting('https://gw.sandbox.gopay.com/api'),
};

type Account = ValuesOf<typeof SETTINGS>;

const COUNTRIES: Record<Country, string> = { sk: 'SVK', cz: 'CZE' };
const LONGEST_DETAIL = 128;

const STATUSES = {
  CREATED: 'open',
  PAYMENT_METHOD_CHOSEN: 'open',
  AUTHORIZED: 'processing',
  PAID: 'paid',
  PARTIALLY_REFUNDED: 'paid',
  // Sent back in GoPay's portal before the shop heard of it, so it must not pay for an order.
  REFUNDED: 'failed',
  CANCELED: 'failed',
  TIMEOUTED: 'failed',
} as const;
const REFUND_STATUSES = { REQUESTED: 'pending', SUCCESS: 'done', FAILED: 'failed' } as const;

function keyOf<Key extends string>(table: Record<Key, unknown>): z.ZodType<Key> {
  return z.enum(Object.keys(table) as Key[]);
}

const digits = z.union([z.int().nonnegative(), z.string().regex(/^\d+$/)]);
const paymentId = digits.transform(String);
const cents = digits.transform(Number);
const created = z.object({ id: paymentId, gw_url: z.url({ protocol: /^https?$/ }) });
const reported = z.object({
  id: paymentId,
  state: keyOf(STATUSES),
  amount: cents,
  currency: z.string(),
});
const refunded = z.object({ result: z.enum(['ACCEPTED', 'FINISHED', 'FAILED']) });
const history = z.array(z.object({ amount: cents, state: keyOf(REFUND_STATUSES) }));
const offered = z.object({
  enabledPaymentInstruments: z.union([z.array(z.unknown()), z.record(z.string(), z.unknown())]),
});

function paymentPath(externalId: string): string {
  return `payments/payment/${encodeURIComponent(externalId)}`;
}

function contactOf({ billing, email, phone }: PaymentRequest): object {
  const details = {
    first_name: billing.firstName,
    last_name: billing.lastName,
    email,
    phone_number: phone,
    street: billing.street,
    city: billing.town,
    postal_code: billing.zip,
    country_code: COUNTRIES[billing.country],
  };
  const filled = Object.entries(details).filter(([, text]) => text);
  return Object.fromEntries(filled.map(([name, text]) => [name, shorten(text, LONGEST_DETAIL)]));
}

function paymentFields(request: PaymentRequest, goid: string): object {
  const { amount, title } = request;
  return {
    target: { type: 'ACCOUNT', goid: Number(goid) },
    amount,
    currency: request.currency,
    order_number: String(request.orderNumber),
    order_description: title,
    // The items must add up to the amount, which may be only the unpaid rest of an order.
    items: [{ type: 'ITEM', name: title, count: 1, amount }],
    payer: {
      default_payment_instrument: request.method === 'bank' ? 'BANK_ACCOUNT' : 'PAYMENT_CARD',
      contact: contactOf(request),
    },
    callback: { return_url: request.returnUrl, notification_url: request.callbackUrl },
    lang: request.language.toUpperCase(),
  };
}

async function listRefunds(login: Login, externalId: string): Promise<ListedRefund[]> {
  const answer = await callGopay(login, `${paymentPath(externalId)}/refunds`);
  // The payment is known to exist, so it is its refunds that were not found.
  const rows = answer.status === 404 ? [] : readAs(history, answer);
  return rows.map(({ amount, state }) => ({ amount, status: REFUND_STATUSES[state] }));
}

/** Of a payment that was partly sent back, only the rest is the shop's money. */
async function readPayment(login: Login, id: string): Promise<Omit<GatewayPayment, 'isTest'>> {
  const payment = readAs(reported, await callGopay(login, paymentPath(id)));
  const refunds = payment.state === 'PARTIALLY_REFUNDED' ? await listRefunds(login, id) : [];
  const sentBack = refunds.filter(({ status }) => status !== 'failed');
  return {
    externalId: payment.id,
    status: STATUSES[payment.state],
    amount: payment.amount - sum(sentBack.map(({ amount }) => amount)),
    currency: payment.currency,
  };
}

/** GoPay's REST interface, version 3. Test payments have a server and credentials of their own. */
function gopayGateway(account: Account): Gateway {
  const [goid, isTest] = [account['gopay.goid'], account['gopay.test']];
  const login = {
    url: account[isTest ? 'gopay.test_url' : 'gopay.url'],
    clientId: account['gopay.client_id'],
    secret: account['gopay.client_secret'],
  };
  return {
    isTest,
    canRepeatRefund: false,
    refundWait: DAY,
    async create(request) {
      const answer = await callGopay(login, 'payments/payment', paymentFields(request, goid));
      const { id, gw_url: url } = readAs(created, answer);
      return { externalId: id, url };
    },
    status: async (externalId) => ({ ...(await readPayment(login, externalId)), isTest }),
    async verify() {
      const answer = await callGopay(login, `eshops/eshop/${goid}/payment-instruments`);
      if (Object.keys(readAs(offered, answer).enabledPaymentInstruments).length === 0)
        throw new GatewayRefusal(`${SERVICE}: no payment method is on`);
    },
    // A notification has no signature and no status: only the id of the payment to ask about.
    readCallback: ({ fields: { id } }) =>
      Promise.resolve(typeof id === 'string' ? { paymentId: id } : {}),
    async refund({ externalId, amount }) {
      const form = new URLSearchParams({ amount: String(amount) });
      const answer = await callGopay(login, `${paymentPath(externalId)}/refund`, form);
      const { result } = readAs(refunded, answer);
      if (result === 'FAILED') throw new GatewayRefusal(`${SERVICE}: refused with code ${result}`);
      return result === 'FINISHED' ? 'done' : 'pending';
    },
    listRefunds: (externalId) => listRefunds(login, externalId),
  };
}

export const gopay: GatewayDescriptor<typeof SETTINGS> = {
  name: 'gopay',
  settings: SETTINGS,
  needs: ['gopay.goid', 'gopay.client_id', 'gopay.client_secret'],
  offers: [
    { key: 'gopay-card', method: 'card' },
    { key: 'gopay-bank', method: 'bank', switchedBy: 'gopay.bank_buttons' },
  ],
  open: gopayGateway,
  callsBackByGet: true,
  sendsCallbackUrl: true,
};
