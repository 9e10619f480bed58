import type { GatewayEntry } from '../../../views/payments/PaymentPage';
import type { GatewayMethod } from '../../providers/gateways';
import type { OrderRow } from '../../shop/orders';
import { listGatewayChoices } from '../../shop/gateways';
import type { Answers } from '../api/descriptions';
import type { Visit } from '../core/visit';
import { type IconFile, iconPath } from '../layout/icon-files';

const ICONS: Record<GatewayMethod, IconFile> = {
  card: 'credit-card',
  bank: 'landmark',
  instalments: 'calendar',
  any: 'wallet',
};

export function gatewayEntries({ shop, t }: Visit, order: OrderRow): GatewayEntry[] {
  return listGatewayChoices(shop.settings, order).map(({ key, method }) => ({
    key,
    name: t(`payments.gateway.${key}`),
    note: t(`payments.gatewayNote.${key}`),
    icon: ICONS[method],
  }));
}

export function gatewaysJson(
  { shop, t }: Visit,
  order: OrderRow,
): Answers['GET /api/payment/gateway/:hash'] {
  return listGatewayChoices(shop.settings, order).map(({ key, method }) => ({
    key,
    name: t(`payments.gateway.${key}`),
    image: iconPath(ICONS[method]),
  }));
}
