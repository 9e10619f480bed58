import type { ReactElement } from 'react';
import { addressLines } from '../../../src/common/addresses';
import { companyNumberLines } from '../../../src/common/company-numbers';
import { formatPhone } from '../../../src/common/contacts';
import { formatDate } from '../../../src/common/dates';
import { companyName } from '../../../src/common/delivery';
import type { FormState } from '../../../src/common/forms';
import { formatLine, formatQuantity, perUnit } from '../../../src/common/measures';
import { nameWithOptions } from '../../../src/common/options';
import { isPartlyDelivered } from '../../../src/common/parcels';
import { proformaPath, trackerPath } from '../../../src/common/paths';
import { amountOf } from '../../../src/common/quantities';
import { totalsOfOrder, totalsRows } from '../../../src/common/totals';
import type { EInvoiceState } from '../../../src/common/e-invoices';
import { EInvoiceLink } from '../accounting/EInvoiceBadge';
import type { Invoice } from '../../../src/shop/invoices';
import type { TimelineEvent } from '../../../src/shop/orders';
import type { RefundedLine } from '../../../src/shop/pricing';
import { Alert } from '../../../src/ui/Alert';
import { Button, LinkButton } from '../../../src/ui/Button';
import { Facts } from '../../../src/ui/Facts';
import { TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { CheckDigitWarning } from '../../companies/CheckDigitWarning';
import { ActionButton, Entry, KeepOtherForms, PageHead, Panel } from '../core';
import { AwaitedAlert } from '../dispatch/AwaitedAlert';
import { HoldAlerts } from '../dispatch/HoldAlert';
import { OrderParcelPanel, type OrderParcelPanelProps } from '../dispatch/OrderParcelPanel';
import { usePurchaseNote } from '../suppliers/purchase-note';
import { MoneyPanel, type MoneyProps } from './MoneyPanel';
import { Timeline } from './Timeline';
import { OrderForm, OrderScope } from './order-form';
import { IbanField, StateBadges } from './parts';

interface OrderPageProps extends MoneyProps {
  returned: RefundedLine[];
  documents: Invoice[];
  eInvoices: Record<number, EInvoiceState>;
  hasWaitingDocuments: boolean;
  isPointClosed: boolean;
  events: TimelineEvent[];
  /** Nothing for an order of downloads. */
  dispatch?: OrderParcelPanelProps;
  refused?: FormState;
  seesPurchases: boolean;
  seesInvoices: boolean;
  /** An address with the order's reference lets its holder do what the buyer can. */
  actsForBuyer: boolean;
  decidesClaims: boolean;
}

function Items({ order, returned, seesPurchases }: OrderPageProps): ReactElement {
  const purchaseNote = usePurchaseNote(seesPurchases);
  const { t, money, language } = useLocale();
  const price = (amount: number): string => money(amount, order.currency);
  const lines = order.lines.filter(({ kind }) => kind !== 'shipping' && kind !== 'alignment');
  return (
    <Panel title={t('admin-orders.items')}>
      <ul className="bare-list entries">
        {lines.map((line) => {
          const total = returned.find((each) => each.line_id === line.id)?.quantity;
          const notes = [
            line.code,
            perUnit(price(line.unit_price), line.sold_by),
            ...line.parts.map((part) => formatLine(part, language)),
            line.no_withdrawal && t('admin-products.field.no_withdrawal'),
            total &&
              t('admin-orders.returned', {
                total: formatQuantity({ ...line, quantity: total }, language),
              }),
            purchaseNote(line),
          ];
          return (
            <Entry
              key={line.id}
              name={formatLine({ ...line, name: nameWithOptions(line) }, language)}
              note={notes.filter(Boolean).join(' · ')}
            >
              <span>{price(amountOf(line.unit_price, line.quantity))}</span>
            </Entry>
          );
        })}
      </ul>
      <Facts facts={totalsRows(t, price, totalsOfOrder(order))} />
    </Panel>
  );
}

function Customer({ order, actsForBuyer }: OrderPageProps): ReactElement {
  const { t, href } = useLocale();
  const { billing_address: billing, delivery_address: delivery } = order;
  const billed = [...addressLines(billing), ...companyNumberLines(t, billing)];
  const source = [order.utm_source, order.utm_medium, order.utm_campaign].filter(Boolean);
  return (
    <Panel title={t('admin-orders.customer')}>
      <p className="typed">
        {[...addressLines(delivery), t(`ui.country.${delivery.country}`)].join('\n')}
      </p>
      <div className="stack tight typed">
        {order.phone && <a href={`tel:${order.phone}`}>{formatPhone(order.phone)}</a>}
        {order.email && <a href={`mailto:${order.email}`}>{order.email}</a>}
        {actsForBuyer && (
          <a href={href(trackerPath(order.reference))}>{t('admin-orders.tracker')}</a>
        )}
      </div>
      {billed.join() !== addressLines(delivery).join() && (
        <p className="typed">
          <strong>{t('admin-orders.billing')}</strong>
          {`\n${billed.join('\n')}`}
        </p>
      )}
      <CheckDigitWarning numbers={billing} />
      {source.length > 0 && (
        <p className="typed">
          <strong>{t('admin-orders.cameFrom')}</strong>
          {`\n${source.join(' / ')}`}
        </p>
      )}
    </Panel>
  );
}

function Destination({ order }: OrderPageProps): ReactElement | null {
  const { t } = useLocale();
  const { company, pickup_point: point, promised_send_day: day } = order;
  if (company === null) return null;
  return (
    <Panel title={t('orders.deliveryMethod')} hint={companyName(t, company, order.company_name)}>
      {point && <p>{`${point.place || point.name}, ${point.street}, ${point.city}`}</p>}
      <Facts facts={[day && { label: t('admin-orders.sendBy'), value: formatDate(day) }]} />
    </Panel>
  );
}

function Documents(props: OrderPageProps): ReactElement {
  const { order, documents, eInvoices, hasWaitingDocuments, actsForBuyer } = props;
  const { t, href, money } = useLocale();
  return (
    <Panel title={t('admin-orders.documents')}>
      {hasWaitingDocuments && (
        <Alert tone="warning">
          <a href={href('/admin/invoices')}>{t('admin-accounting.details.ofOrder')}</a>
        </Alert>
      )}
      <ul className="bare-list entries">
        {actsForBuyer && (
          <Entry
            name={
              <a href={href(`/pdf/${order.reference}`)}>
                {t('admin-orders.title', { number: order.number })}
              </a>
            }
          />
        )}
        {actsForBuyer && order.hasProforma && (
          <Entry
            name={
              <a href={href(proformaPath(order.reference))}>
                {t('documents.title.proforma', { number: order.number })}
              </a>
            }
          />
        )}
        {documents.map(({ id, number, kind, total, currency }) => (
          <Entry
            key={number}
            name={<a href={href(`/moje/faktury/${number}`)}>{number}</a>}
            note={
              <>
                {t(`admin-orders.kind.${kind}`)} <EInvoiceLink id={id} state={eInvoices[id]} />
              </>
            }
          >
            <span>{money(total, currency)}</span>
          </Entry>
        ))}
      </ul>
      {order.isInvoiced && documents.length === 0 && (
        <a href={href('/admin/invoices')}>{t('admin-orders.rate.title')}</a>
      )}
    </Panel>
  );
}

function Undoing({ order, dispatch }: OrderPageProps): ReactElement | null {
  const { t } = useLocale();
  const name = order.isBeforeDispatch ? 'cancel' : 'return';
  if (order.state === 'cancelled' || (name === 'return' && order.company === null)) return null;
  if (isPartlyDelivered(dispatch?.parcel.tracked ?? [])) return null;
  return (
    <div className="card undoing">
      <OrderForm name={name} title={t(`admin-orders.action.${name}`)}>
        <p className="muted">{t('admin-orders.undoHint')}</p>
        <TextField name="note" label={t('admin-orders.field.reason')} />
        {order.paid > 0 && <IbanField />}
        <Button look="danger">{t(`admin-orders.action.${name}`)}</Button>
      </OrderForm>
    </div>
  );
}

export function OrderPage(props: OrderPageProps): ReactElement {
  const { t, href } = useLocale();
  const { order, refused } = props;
  const path = `/admin/orders/${order.id}`;
  const isOpen = order.state !== 'cancelled';
  const holds = props.dispatch?.parcel.holds ?? [];
  return (
    <OrderScope value={{ path, refused }}>
      <PageHead
        title={t('admin-orders.title', { number: order.number })}
        back="/admin/orders"
        badges={<StateBadges order={order} isHeld={holds.length > 0} />}
      >
        {isOpen && order.fulfilment === 'sent' && (
          <ActionButton action={`${path}/deliver`} icon="package-check">
            {t('admin-orders.bulk.deliver')}
          </ActionButton>
        )}
        {order.isBeforeDispatch && (order.credited === 0 || order.pickup_point) && (
          <LinkButton icon="pencil" href={href(`${path}/correct`)}>
            {t('admin-orders.action.correct')}
          </LinkButton>
        )}
        {isOpen && order.isInvoiced && (
          <LinkButton icon="rotate-ccw" href={href(`${path}/refund`)}>
            {t('admin-orders.action.refund')}
          </LinkButton>
        )}
      </PageHead>
      <KeepOtherForms record={path} />
      {refused && (
        <Alert tone="danger">{Object.values(refused.fields)[0] ?? refused.message}</Alert>
      )}
      <HoldAlerts holds={holds} mayDecide={props.decidesClaims} />
      {props.isPointClosed && (
        <Alert tone="warning">
          {t('admin-orders.edit.closed')}{' '}
          {props.actsForBuyer && (
            <a href={href(`${path}/correct#delivery`)}>{t('admin-orders.action.correct')}</a>
          )}
        </Alert>
      )}
      <AwaitedAlert awaited={props.dispatch?.parcel.awaited} />
      {order.note && (
        <Alert>
          <strong>{t('admin-orders.buyerNote')}:</strong>{' '}
          <span className="typed">{order.note}</span>
        </Alert>
      )}
      <div className="split">
        <div className="stack">
          <Items {...props} />
          <MoneyPanel {...props} />
          <Timeline events={props.events} currency={order.currency} />
        </div>
        <div className="stack">
          <Customer {...props} />
          <Destination {...props} />
          {props.dispatch && <OrderParcelPanel {...props.dispatch} />}
          {(props.seesInvoices || props.actsForBuyer) && <Documents {...props} />}
          <Undoing {...props} />
        </div>
      </div>
    </OrderScope>
  );
}
