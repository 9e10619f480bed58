import type { GatewayEntry } from '../../../views/payments/PaymentPage';
import type { GatewayMethod } from '../../providers/gateways';
import type { OrderRow } from '../../shop/orders';
import { listGatewayChoices } from '../../shop/payments';
import type { IconName } from '../../ui/icon-names';
import type { Visit } from '../core/visit';

const ICONS: Record<GatewayMethod, IconName> = {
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

/** For the call, whose clients cannot use the page's icon sprite. */
const OUTLINES: Record<GatewayMethod, string> = {
  card: 'M3 6h18v12H3zM3 10h18M6 15h4',
  bank: 'M3 9l9-5 9 5zM6 12v5M12 12v5M18 12v5M3 20h18',
  instalments: 'M4 6h16v14H4zM4 10h16M8 3v4M16 3v4',
  any: 'M4 7h16v12H4zM4 7l12-3v3M15 13h2',
};

function pictureOf(method: GatewayMethod): string {
  const outline = `<path d="${OUTLINES[method]}" fill="none" stroke="#777" stroke-width="1.5"/>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">${outline}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

export function gatewaysJson({ shop, t }: Visit, order: OrderRow): object[] {
  return listGatewayChoices(shop.settings, order).map(({ key, method }) => ({
    key,
    name: t(`payments.gateway.${key}`),
    image: pictureOf(method),
  }));
}
