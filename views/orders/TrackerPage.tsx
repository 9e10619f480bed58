import type { ReactElement } from 'react';
import { PAYMENT } from '../../src/common/delivery';
import { formatIban } from '../../src/common/iban';
import { statusKey } from '../../src/common/order-status';
import type { LineProduct, Order } from '../../src/shop/orders';
import type { BankAccount } from '../../src/shop/shipping';
import { Alert } from '../../src/ui/Alert';
import { Badge } from '../../src/ui/Badge';
import { LinkButton } from '../../src/ui/Button';
import { Facts } from '../../src/ui/Facts';
import { useLocale } from '../../src/ui/locale';
import { OrderDetails } from './OrderDetails';
import { OrderItems } from './OrderItems';
import { TrackerSteps } from './TrackerSteps';

interface TrackerPageProps {
  order: Order;
  products: Map<number, LineProduct>;
  bankAccount: BankAccount | undefined;
  isNew: boolean;
}

function TransferDetails({ order, account }: { order: Order; account: BankAccount }): ReactElement {
  const { t, money } = useLocale();
  return (
    <section className="card stack">
      <h2>{t('orders.transfer.title')}</h2>
      <Facts
        facts={[
          { label: 'IBAN', value: formatIban(account.iban) },
          account.swift !== '' && { label: 'SWIFT', value: account.swift },
          { label: t('orders.transfer.symbol'), value: order.number },
          {
            label: t('orders.transfer.amount'),
            value: money(order.total - order.paid, order.currency),
            isTotal: true,
          },
        ]}
      />
    </section>
  );
}

export function TrackerPage({
  order,
  products,
  bankAccount,
  isNew,
}: TrackerPageProps): ReactElement {
  const { t, href } = useLocale();
  const isCancelled = order.state === 'cancelled';
  const awaitsTransfer =
    order.payment === PAYMENT.transfer && order.paid < order.total && !isCancelled;
  return (
    <div className="container page stack tracker">
      <div className="row between">
        <h1>{t('orders.title', { number: order.number })}</h1>
        <Badge tone={isCancelled ? 'danger' : 'accent'}>{t(statusKey(order))}</Badge>
      </div>
      {isNew && (
        <Alert tone="success">
          <strong>{t('orders.thanks')}</strong>{' '}
          {t('orders.confirmationSent', { email: order.email })}
        </Alert>
      )}
      {!isCancelled && <TrackerSteps order={order} />}
      {awaitsTransfer && bankAccount && <TransferDetails order={order} account={bankAccount} />}
      <OrderItems order={order} products={products} />
      <OrderDetails order={order} />
      <div className="row between">
        <LinkButton look="quiet" icon="arrow-left" href={href('/')}>
          {t('cart.backToShopping')}
        </LinkButton>
      </div>
    </div>
  );
}
