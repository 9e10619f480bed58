import type { ReactElement } from 'react';
import { isBusiness } from '../../src/common/accounting';
import { formatDate } from '../../src/common/dates';
import type { Minor } from '../../src/common/money';
import { trackerPath } from '../../src/common/paths';
import type { Downloads } from '../../src/shop/documents';
import type { TrackedParcel } from '../../src/shop/dispatch';
import type { GiftCard } from '../../src/shop/gift-cards';
import type { Invoice } from '../../src/shop/invoices';
import type { Coupon } from '../../src/shop/loyalty';
import type { LineProduct, Order } from '../../src/shop/orders';
import { Alert } from '../../src/ui/Alert';
import { LinkButton } from '../../src/ui/Button';
import { useLocale } from '../../src/ui/locale';
import { AfterSales, type AfterSalesProps } from '../claims/AfterSales';
import { CheckDigitWarning } from '../companies/CheckDigitWarning';
import { BoughtCards } from '../gift-cards/BoughtCards';
import { AccountOffer } from '../sign-in/AccountOffer';
import { LinkLines } from './LinkLines';
import { DataLinks } from './DataLinks';
import { OrderCoupons } from './OrderCoupons';
import { OrderDetails } from './OrderDetails';
import { OrderDownloads } from './OrderDownloads';
import { OrderItems } from './OrderItems';
import { OrderParcel } from './OrderParcel';
import { type Debt, OrderPayment, PaymentBadge } from './OrderPayment';
import { OrderRefund, type OwedRefund } from './OrderRefund';
import { StatusBadge } from './StatusBadge';
import { TrackerSteps } from './TrackerSteps';

interface TrackerPageProps {
  order: Order;
  products: Map<number, LineProduct>;
  debt: Debt | undefined;
  refund: OwedRefund | undefined;
  /** A withdrawal keeps the parcel in the shop. */
  isHeld: boolean;
  awaitsCollection: boolean;
  /** Money that came beyond what the order is worth. */
  surplus: Minor;
  invoices: Invoice[];
  isInvoiceComing: boolean;
  downloads: Downloads;
  coupons: Coupon[];
  giftCards: GiftCard[];
  parcels: TrackedParcel[];
  afterSales: AfterSalesProps;
  isNew: boolean;
}

function Invoices({ order, invoices }: Pick<TrackerPageProps, 'order' | 'invoices'>): ReactElement {
  const { t, money } = useLocale();
  const pathOf = (number: string): string => `${trackerPath(order.reference)}/faktury/${number}`;
  const lines = invoices.map(({ kind, number, issued_on: day, total, currency }) => ({
    name: t(`documents.title.${kind}`, { number }),
    note: `${formatDate(day)} · ${money(total, currency)} · PDF`,
    path: pathOf(number),
  }));
  return (
    <section className="card stack">
      <h2>{t('orders.documents')}</h2>
      <LinkLines icon="file-text" lines={lines} target="_blank" />
      {invoices
        .filter(({ buyer }) => isBusiness(buyer))
        .map(({ number }) => (
          <p key={number}>
            <small className="muted">{number}:</small>{' '}
            <DataLinks number={number} path={pathOf(number)} />
          </p>
        ))}
    </section>
  );
}

export function TrackerPage(props: TrackerPageProps): ReactElement {
  const { order, products, debt, invoices, downloads, coupons, isNew } = props;
  const { t, href, money } = useLocale();
  const isCancelled = order.state === 'cancelled';
  return (
    <div className="container page stack tracker">
      <div className="row between">
        <h1>{t('orders.title', { number: order.number })}</h1>
        <p className="row">
          <StatusBadge order={order} /> <PaymentBadge order={order} way={debt?.way} />
        </p>
      </div>
      {isNew && (
        <Alert tone="success">
          <strong>{t('orders.thanks')}</strong>{' '}
          {order.email && t('orders.confirmationSent', { email: order.email })}
        </Alert>
      )}
      {props.isHeld && <Alert>{t('claims.withdrawal.held')}</Alert>}
      {props.refund && <OrderRefund order={order} refund={props.refund} />}
      {isCancelled && props.surplus > 0 && (
        <Alert tone="warning">
          {t('orders.paidTooLate', { amount: money(props.surplus, order.currency) })}
        </Alert>
      )}
      <CheckDigitWarning numbers={order.billing_address} />
      {debt && <OrderPayment order={order} debt={debt} />}
      <OrderDownloads order={order} downloads={downloads} />
      <BoughtCards order={order} cards={props.giftCards} />
      {coupons.length > 0 && <OrderCoupons coupons={coupons} />}
      {!isCancelled && <TrackerSteps order={order} />}
      <OrderParcel order={order} parcels={props.parcels} />
      <OrderItems awaitsCollection={props.awaitsCollection} order={order} products={products} />
      {invoices.length > 0 && <Invoices order={order} invoices={invoices} />}
      {props.isInvoiceComing && <Alert>{t('orders.invoiceComing')}</Alert>}
      <OrderDetails order={order} />
      <AfterSales {...props.afterSales} />
      {isNew && <AccountOffer order={order} />}
      <div className="row between">
        <LinkButton look="quiet" icon="arrow-left" href={href('/')}>
          {t('cart.backToShopping')}
        </LinkButton>
        <LinkButton icon="download" href={href(`/pdf/${order.reference}`)} download>
          {t('orders.savePdf')}
        </LinkButton>
      </div>
    </div>
  );
}
