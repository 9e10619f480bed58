import { DEFAULT_LANGUAGE } from '../../common/markets';
import { type Minor, formatMoney } from '../../common/money';
import { translator } from '../../platform/translations';
import { letterToOwner, queueLetter } from '../mail';
import { type OrderRow, recordOrderEvent } from '../orders';
import type { Attempt } from './attempts';
import type { Shop } from '../shop';

export type GatewayAlert =
  'payment_disputed' | 'refund_unknown' | 'refund_refused' | 'refund_failed';

/** Notes in the order's history what only a person can resolve, and mails the owner. */
export async function alertOwner(
  shop: Shop,
  order: OrderRow,
  kind: GatewayAlert,
  { gateway, external_id: payment, currency }: Attempt,
  amount: Minor,
): Promise<void> {
  await recordOrderEvent(shop, order.id, kind, { gateway, payment, amount });
  const t = translator(DEFAULT_LANGUAGE);
  const values = { gateway, payment, amount: formatMoney(amount, currency, DEFAULT_LANGUAGE) };
  const letter = letterToOwner(shop, {
    subject: t('payments.alert.subject', { number: order.number }),
    blocks: [{ kind: 'paragraph', text: t(`payments.alert.${kind}`, values) }],
    button: { text: t('admin-orders.notice.open'), path: `/admin/orders/${order.id}` },
  });
  await queueLetter(shop, letter);
}
