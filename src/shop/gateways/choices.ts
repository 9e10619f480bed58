import { PAYMENT } from '../../common/delivery';
import {
  type Gateway,
  type GatewayMethod,
  comgateGateway,
  stripeGateway,
} from '../../providers/gateways';
import type { OrderRow } from '../orders';
import type { Settings } from '../settings';
import { type GatewayName, configuredGateways } from '../shipping';
import type { Shop } from '../shop';
import { demoGateway } from './demo-gateway';

/** One entry of the payment page. Its key is a part of an address and of a translation key. */
export interface GatewayChoice {
  key: string;
  gateway: GatewayName;
  method: GatewayMethod;
}

export const INSTALMENTS_CHOICE = 'comgate-instalments';

const CHOICES: GatewayChoice[] = [
  { key: 'comgate-card', gateway: 'comgate', method: 'card' },
  { key: 'comgate-bank', gateway: 'comgate', method: 'bank' },
  { key: 'stripe', gateway: 'stripe', method: 'card' },
  { key: INSTALMENTS_CHOICE, gateway: 'comgate', method: 'instalments' },
  { key: 'test', gateway: 'test', method: 'any' },
];

function isSwitchedOn(settings: Settings, { method }: GatewayChoice): boolean {
  if (method === 'bank') return settings['comgate.bank_buttons'];
  return method !== 'instalments' || settings['comgate.instalments'];
}

/** Instalments are only for a buyer who asked for them, and who may still pay at once instead. */
export function listGatewayChoices(
  settings: Settings,
  order: Pick<OrderRow, 'payment'>,
): GatewayChoice[] {
  const gateways = configuredGateways(settings);
  const offered = CHOICES.filter(
    (choice) => gateways.includes(choice.gateway) && isSwitchedOn(settings, choice),
  );
  const atOnce = offered.filter((choice) => choice.method !== 'instalments');
  if (order.payment !== PAYMENT.instalments) return atOnce;
  return [...offered.filter((choice) => choice.method === 'instalments'), ...atOnce];
}

const OPENERS: Record<GatewayName, (shop: Shop) => Gateway> = {
  comgate: ({ settings }) =>
    comgateGateway({
      url: settings['comgate.url'],
      merchant: settings['comgate.merchant'],
      secret: settings['comgate.secret'],
      isTest: settings['comgate.test'],
    }),
  stripe: ({ settings }) =>
    stripeGateway({
      url: settings['stripe.url'],
      secretKey: settings['stripe.secret_key'],
      webhookSecret: settings['stripe.webhook_secret'],
    }),
  test: demoGateway,
};

/** Nothing for a gateway that the shop is not set up for. */
export function openGateway(shop: Shop, name: string): Gateway | undefined {
  const configured = configuredGateways(shop.settings).find((each) => each === name);
  return configured && OPENERS[configured](shop);
}
