import { z } from 'zod';
import { type Address, fullName } from '../../common/addresses';
import { optionalText } from '../../common/fields';
import {
  type ValuesOf,
  secretSetting,
  setting,
  switchSetting,
  urlSetting,
} from '../../common/settings';
import { isSameSecret } from '../../platform/tokens';
import {
  type ServiceAnswer,
  ServiceFailure,
  below,
  parseJsonAnswer,
  requestService,
} from '../http';
import {
  type Callback,
  type CallbackNews,
  ForgedCallback,
  type Gateway,
  type GatewayDescriptor,
  type GatewayMethod,
  GatewayRefusal,
  PAYMENT_HOURS,
  type PaymentRequest,
} from './gateway';

const SETTINGS = {
  'comgate.merchant': setting(optionalText(64), ''),
  'comgate.secret': secretSetting(),
  'comgate.test': switchSetting(false),
  'comgate.bank_buttons': switchSetting(true),
  'comgate.instalments': switchSetting(true),
  'comgate.url': urlSetting('https://payments.comgate.cz/v2.0'),
};

type Account = ValuesOf<typeof SETTINGS>;

const SERVICE = 'Comgate';

const METHODS: Record<GatewayMethod, string> = {
  card: 'CARD_ALL',
  bank: 'BANK_ALL',
  instalments: 'PART_ALL+LOAN_ALL+LATER_ALL',
  any: 'ALL',
};
const DELIVERIES = { address: 'HOME_DELIVERY', pickup: 'PICKUP', download: 'ELECTRONIC_DELIVERY' };
const STATUSES = {
  PENDING: 'open',
  AUTHORIZED: 'processing',
  PAID: 'paid',
  CANCELLED: 'failed',
} as const;

/** Unknown, database and unexpected errors: the request may have taken effect all the same. */
const UNCERTAIN_CODES = [1100, 1200, 1500];

const wholeNumber = z.union([z.int().nonnegative(), z.string().regex(/^\d+$/).transform(Number)]);
const outcome = z.object({ code: wholeNumber });
const created = z.object({ transId: z.string().min(1), redirect: z.url({ protocol: /^https?$/ }) });
const offered = z.object({ methods: z.array(z.unknown()) });
const reported = z.object({
  transId: z.string(),
  status: z.enum(['PENDING', 'AUTHORIZED', 'PAID', 'CANCELLED']),
  price: wholeNumber,
  curr: z.string(),
  test: z.union([z.boolean(), z.stringbool()]),
});

function readAs<Value>(schema: z.ZodType<Value>, answer: unknown): Value {
  const result = schema.safeParse(answer);
  if (!result.success) throw new ServiceFailure(SERVICE, 'an unexpected answer');
  return result.data;
}

function send(account: Account, path: string, body?: object): Promise<ServiceAnswer> {
  const credentials = Buffer.from(
    `${account['comgate.merchant']}:${account['comgate.secret']}`,
  ).toString('base64');
  return requestService(SERVICE, below(account['comgate.url'], path), {
    method: body ? 'POST' : 'GET',
    headers: { Authorization: `Basic ${credentials}`, 'Content-Type': 'application/json' },
    body: body && JSON.stringify(body),
    redirect: 'error',
    // A shopper waits for a new payment, and a refund that was not sent could not be told from a lost one.
    isUrgent: Boolean(body),
  });
}

/** Errors come as a `code`, also with HTTP 200. Their text is dropped: it may quote the request. */
function readAnswer(answer: ServiceAnswer): unknown {
  const parsed = parseJsonAnswer(SERVICE, answer);
  const { code } = readAs(outcome, parsed);
  if (answer.status >= 500 || UNCERTAIN_CODES.includes(code))
    throw new ServiceFailure(SERVICE, `HTTP ${answer.status} with code ${code}`);
  if (code !== 0) throw new GatewayRefusal(`${SERVICE}: refused with code ${code}`);
  return parsed;
}

async function call(account: Account, path: string, body?: object): Promise<unknown> {
  return readAnswer(await send(account, path, body));
}

/** The list of methods is the one good answer that has no `code`. */
async function verify(account: Account): Promise<void> {
  const answer = await send(account, 'method.json');
  if (answer.status === 401 || answer.status === 403)
    throw new GatewayRefusal(`${SERVICE}: HTTP ${answer.status}`);
  const { methods } =
    offered.safeParse(parseJsonAnswer(SERVICE, answer)).data ?? readAs(offered, readAnswer(answer));
  if (methods.length === 0) throw new GatewayRefusal(`${SERVICE}: no payment method is on`);
}

function addressFields(prefix: string, address: Address): object {
  return {
    [`${prefix}Street`]: address.street,
    [`${prefix}City`]: address.town,
    [`${prefix}PostalCode`]: address.zip,
    [`${prefix}Country`]: address.country.toUpperCase(),
  };
}

function paymentFields(request: PaymentRequest, isTest: boolean): object {
  return {
    test: String(isTest),
    prepareOnly: 'true',
    price: request.amount,
    curr: request.currency,
    label: String(request.orderNumber),
    refId: String(request.orderNumber),
    method: METHODS[request.method],
    email: request.email,
    phone: request.phone,
    fullName: fullName(request.billing),
    lang: request.language,
    country: request.currency === 'CZK' ? 'CZ' : 'SK',
    expirationTime: `${PAYMENT_HOURS}h`,
    delivery: DELIVERIES[request.handover],
    category: request.handover === 'download' ? 'OTHER' : 'PHYSICAL_GOODS_ONLY',
    ...addressFields('billingAddr', request.billing),
    ...(request.handover === 'address' && addressFields('homeDelivery', request.delivery)),
    url_paid: request.returnUrl,
    url_cancelled: request.returnUrl,
    url_pending: request.returnUrl,
  };
}

/** A push has no signature: it holds the merchant's secret itself, so it must never be logged. */
function readPush(account: Account, { fields }: Callback): Promise<CallbackNews> {
  const { secret, transId } = fields;
  if (typeof secret !== 'string' || !isSameSecret(secret, account['comgate.secret']))
    return Promise.reject(new ForgedCallback());
  return Promise.resolve(typeof transId === 'string' ? { paymentId: transId } : {});
}

/** Comgate's REST interface, version 2.0. */
function comgateGateway(account: Account): Gateway {
  return {
    isTest: account['comgate.test'],
    canRepeatRefund: false,
    async create(request) {
      const answer = await call(
        account,
        'payment.json',
        paymentFields(request, account['comgate.test']),
      );
      const { transId, redirect } = readAs(created, answer);
      return { externalId: transId, url: redirect };
    },
    async status(externalId) {
      const path = `payment/transId/${encodeURIComponent(externalId)}.json`;
      const payment = readAs(reported, await call(account, path));
      return {
        externalId: payment.transId,
        status: STATUSES[payment.status],
        amount: payment.price,
        currency: payment.curr,
        isTest: payment.test,
      };
    },
    verify: () => verify(account),
    readCallback: (callback) => readPush(account, callback),
    async refund({ externalId, amount, currency, isTest, key }) {
      // Version 1.0 took a refund without a currency for crowns.
      const fields = {
        transId: externalId,
        amount,
        curr: currency,
        test: String(isTest),
        refId: key,
      };
      await call(account, 'refund.json', fields);
      return 'done';
    },
  };
}

export const comgate: GatewayDescriptor<typeof SETTINGS> = {
  name: 'comgate',
  settings: SETTINGS,
  needs: ['comgate.merchant', 'comgate.secret'],
  offers: [
    { key: 'comgate-card', method: 'card' },
    { key: 'comgate-bank', method: 'bank', switchedBy: 'comgate.bank_buttons' },
    { key: 'comgate-instalments', method: 'instalments', switchedBy: 'comgate.instalments' },
  ],
  open: comgateGateway,
};
