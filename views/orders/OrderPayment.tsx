import type { ReactElement } from 'react';
import type { Minor } from '../../src/common/money';
import type { AwaitedPayment, Transfer } from '../../src/shop/documents';
import type { Order, PaymentState } from '../../src/shop/orders';
import { Alert } from '../../src/ui/Alert';
import { Badge } from '../../src/ui/Badge';
import { LinkButton } from '../../src/ui/Button';
import { useLocale } from '../../src/ui/locale';
import type { Tone } from '../../src/ui/tone';
import { TransferDetails } from './TransferDetails';

/** What is still to be paid, and how. */
export interface Debt {
  way: AwaitedPayment;
  amount: Minor;
  transfer: Transfer | undefined;
  paymentPath: string;
  /** The buyer has been to a gateway, and no money has come. */
  wasTried: boolean;
  /** A bank or a lender has still to confirm it. */
  isUnderWay: boolean;
}

const TONES: Record<PaymentState, Tone> = {
  unpaid: 'warning',
  partly_paid: 'warning',
  paid: 'success',
  overpaid: 'success',
  partly_refunded: 'info',
  refunded: 'info',
};

export function PaymentBadge({
  order,
  way,
}: {
  order: Order;
  way?: AwaitedPayment;
}): ReactElement | null {
  const { t } = useLocale();
  // Whatever comes for a cancelled order is too much, which is no news to its buyer.
  const isPaidLate = order.state === 'cancelled' && order.payment_state === 'overpaid';
  const state = isPaidLate ? 'paid' : order.payment_state;
  if (state === 'unpaid' && !way) return null;
  if (state === 'unpaid' && way === 'on_delivery') {
    return <Badge>{t('orders.paymentState.on_delivery')}</Badge>;
  }
  return <Badge tone={TONES[state]}>{t(`orders.paymentState.${state}`)}</Badge>;
}

export function OrderPayment({ order, debt }: { order: Order; debt: Debt }): ReactElement | null {
  const { t, href, money } = useLocale();
  const amount = money(debt.amount, order.currency);
  if (debt.isUnderWay) return <Alert>{t('payments.processing')}</Alert>;
  if (debt.way === 'on_delivery') {
    if (order.fulfilment === 'delivered') return null;
    return <Alert>{t('orders.payment.onDelivery', { amount })}</Alert>;
  }
  if (debt.way === 'transfer' && debt.transfer) return <TransferDetails transfer={debt.transfer} />;
  return (
    <section className="card row between">
      <div>
        <h2>{t('orders.payment.waiting')}</h2>
        <p className="muted">{t(debt.wasTried ? 'orders.payment.tried' : 'orders.payment.kept')}</p>
      </div>
      <LinkButton look="primary" icon="credit-card" href={href(debt.paymentPath)}>
        {t(debt.wasTried ? 'orders.payment.retry' : 'orders.payment.pay', { amount })}
      </LinkButton>
    </section>
  );
}
