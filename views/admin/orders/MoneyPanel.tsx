import type { ReactElement } from 'react';
import { formatDate, formatDateTime } from '../../../src/common/dates';
import { PAYMENT, paymentName } from '../../../src/common/delivery';
import { toMajor } from '../../../src/common/money';
import type { Attempt } from '../../../src/shop/gateways';
import type {
  KnownAccount,
  Payment,
  PaymentProblem,
  WatchedRefund,
} from '../../../src/shop/payments';
import { Alert } from '../../../src/ui/Alert';
import { Button, LinkButton } from '../../../src/ui/Button';
import { Facts } from '../../../src/ui/Facts';
import { DecimalField } from '../../../src/ui/DecimalField';
import { SelectField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { ActionButton, Entry, Panel } from '../core';
import { RefundDue } from './RefundDue';
import { OrderForm } from './order-form';
import { IbanField, type StandingOrder } from './parts';
import { TYPED_SOURCES, sourceName } from './source-name';

export interface MoneyProps {
  order: StandingOrder;
  payments: Payment[];
  canReverse: boolean;
  /** Payments that a gateway has not confirmed yet. */
  underWay: Attempt[];
  knownAccount?: KnownAccount;
  problems: PaymentProblem[];
  refunds: WatchedRefund[];
  seesMoney: boolean;
  formKey: string;
}

export function Balance({ order }: { order: StandingOrder }): ReactElement {
  const { t, money } = useLocale();
  const amounts = {
    total: order.total,
    credited: order.credited,
    paid: order.paid,
    refunded: order.refunded,
    refundDue: order.refund_due,
    surplus: order.surplus,
    withCarrier: order.withCarrier,
    due: order.due - order.withCarrier,
  };
  const facts = Object.entries(amounts)
    .filter(([name, amount]) => amount > 0 || name === 'paid')
    .map(([name, amount]) => ({
      label: t(`admin-orders.balance.${name}`),
      value: money(amount, order.currency),
      isTotal: ['refundDue', 'surplus', 'withCarrier', 'due'].includes(name),
    }));
  const dueOn = order.due_on && {
    label: t('orders.transfer.dueOn'),
    value: formatDate(order.due_on),
  };
  return <Facts facts={[dueOn, ...facts]} />;
}

export function Ledger({ payments }: { payments: Payment[] }): ReactElement {
  const { t, money } = useLocale();
  return (
    <ul className="bare-list entries">
      {payments.map(({ id, kind, source, amount, currency, reverses_id, created_at }) => (
        <Entry
          key={id}
          name={
            reverses_id === null
              ? sourceName(t, source)
              : t('admin-orders.reversal.row', { source: sourceName(t, source) })
          }
          note={formatDateTime(created_at)}
        >
          <span>{money(kind === 'refund' ? -amount : amount, currency)}</span>
        </Entry>
      ))}
    </ul>
  );
}

function PaymentForm({ order, payments, formKey }: MoneyProps): ReactElement {
  const { t } = useLocale();
  const values = {
    amount: order.due > 0 ? toMajor(order.due).toFixed(2) : '',
    source: order.payment === PAYMENT.cashOnDelivery ? 'cod' : 'transfer',
  };
  const sources = TYPED_SOURCES.map((value) => ({
    value,
    label: t(`admin-orders.source.${value}`),
  }));
  return (
    <OrderForm name="pay" values={values} title={t('admin-orders.action.pay')}>
      <input type="hidden" name="key" value={formKey} />
      <input type="hidden" name="seen" value={payments.length} />
      <div className="inline-form">
        <DecimalField
          name="amount"
          label={`${t('admin-orders.column.total')} (${order.currency})`}
        />
        <SelectField name="source" label={t('admin-orders.field.source')} options={sources} />
        <Button look="primary">{t('admin-orders.action.pay')}</Button>
      </div>
    </OrderForm>
  );
}

export function MoneyPanel(props: MoneyProps): ReactElement {
  const { t, href, money } = useLocale();
  const { order, payments, seesMoney } = props;
  const due = props.refunds.filter((refund) => seesMoney && refund.settled_at === null);
  return (
    <Panel title={t('admin-orders.payments')} hint={paymentName(t, order.payment)}>
      {props.problems.map(({ id, kind, amount, currency }) => (
        <Alert key={id} tone="warning">
          <div className="row">
            {t(`admin-orders.problem.${kind}`, { amount: money(amount, currency) })}
            {seesMoney && (
              <ActionButton
                size="small"
                action={`/admin/orders/${order.id}/problems/${id}/resolve`}
              >
                {t('admin-orders.action.resolve')}
              </ActionButton>
            )}
          </div>
        </Alert>
      ))}
      {props.underWay.map(({ id, state, gateway, amount, currency }) => (
        <Alert key={id}>
          {t(`admin-orders.attempt.${state}`, {
            gateway: sourceName(t, gateway),
            amount: money(amount, currency),
          })}
        </Alert>
      ))}
      <Balance order={order} />
      {seesMoney && payments.length > 0 && <Ledger payments={payments} />}
      {props.canReverse && (
        <div className="row">
          <LinkButton size="small" href={href(`/admin/orders/${order.id}/reverse`)}>
            {t('admin-orders.action.reverse')}
          </LinkButton>
        </div>
      )}
      {due.map((refund) => (
        <RefundDue key={refund.id} order={order} refund={refund} known={props.knownAccount} />
      ))}
      {order.surplus > 0 && (
        <OrderForm name="surplus">
          <div className="inline-form">
            <IbanField />
            <Button>{t('admin-orders.action.surplus')}</Button>
          </div>
        </OrderForm>
      )}
      <PaymentForm {...props} />
    </Panel>
  );
}
