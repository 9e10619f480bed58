import type { ReactElement } from 'react';
import { PAYMENT } from '../../src/common/delivery';
import { statusKey } from '../../src/common/order-status';
import type { LineProduct, Order } from '../../src/shop/orders';
import type { Transfer } from '../../src/shop/flows/documents';
import { Alert } from '../../src/ui/Alert';
import { Badge } from '../../src/ui/Badge';
import { LinkButton } from '../../src/ui/Button';
import { useLocale } from '../../src/ui/locale';
import { OrderDetails } from './OrderDetails';
import { OrderItems } from './OrderItems';
import { TrackerSteps } from './TrackerSteps';
import { TransferDetails } from './TransferDetails';

interface TrackerPageProps {
  order: Order;
  products: Map<number, LineProduct>;
  transfer: Transfer | undefined;
  isNew: boolean;
}

export function TrackerPage({ order, products, transfer, isNew }: TrackerPageProps): ReactElement {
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
      {awaitsTransfer && transfer && <TransferDetails transfer={transfer} />}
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
