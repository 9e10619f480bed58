import { PAYMENT } from '../../common/delivery';
import { GATEWAYS, type Gateway } from '../../providers/gateways';
import type { OrderRow } from '../orders';
import { type Settings, isSetUp } from '../settings';
import { DEMO_CHOICE, type GatewayChoice, configuredChoices } from '../shipping';
import type { Shop } from '../shop';
import { demoGateway } from './demo-gateway';

export const INSTALMENTS_CHOICES = GATEWAYS.flatMap(({ offers }) =>
  offers.filter(({ method }) => method === 'instalments').map(({ key }) => key),
);

/** Instalments are only for a buyer who asked for them, and who may still pay at once instead. */
export function listGatewayChoices(
  settings: Settings,
  order: Pick<OrderRow, 'payment'>,
): GatewayChoice[] {
  const offered = configuredChoices(settings);
  const atOnce = offered.filter((choice) => choice.method !== 'instalments');
  if (order.payment !== PAYMENT.instalments) return atOnce;
  return [...offered.filter((choice) => choice.method === 'instalments'), ...atOnce];
}

/** Nothing for a gateway that the shop is not set up for. */
export function openGateway(shop: Shop, name: string): Gateway | undefined {
  const { settings } = shop;
  if (name === DEMO_CHOICE.gateway && settings['shop.demo']) return demoGateway(shop);
  return GATEWAYS.find((each) => each.name === name && isSetUp(settings, each))?.open(settings);
}
