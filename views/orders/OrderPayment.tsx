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
  isOverdue: boolean;
  /** Without the language prefix, while the buyer pays by a proforma. */
  proformaPath: string | undefined;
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
  if (state === 'unpaid' && (way === 'on_delivery' || way === 'on_invoice')) {
    return <Badge>{t(`orders.paymentState.${way}`)}</Badge>;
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
  if (debt.way === 'on_invoice') {
    return <Alert>{t('credit.invoiceComing', { count: order.due_days ?? 0 })}</Alert>;
  }
  if (debt.way === 'transfer' && debt.transfer) {
    return (
      <>
        {debt.isOverdue && <Alert tone="warning">{t('credit.overdue')}</Alert>}
        <TransferDetails transfer={debt.transfer}>
          {debt.proformaPath && (
            <p>
              <a href={href(debt.proformaPath)} target="_blank">
                {t('documents.title.proforma', { number: order.number })} (PDF)
              </a>
            </p>
          )}
        </TransferDetails>
      </>
    );
  }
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
