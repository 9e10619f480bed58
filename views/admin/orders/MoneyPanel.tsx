import type { ReactElement } from 'react';
import { formatDateTime } from '../../../src/common/dates';
import { PAYMENT, paymentName } from '../../../src/common/delivery';
import { formatIban } from '../../../src/common/iban';
import { toMajor } from '../../../src/common/money';
import type { Payment, PaymentProblem, Refund } from '../../../src/shop/payments';
import { Alert } from '../../../src/ui/Alert';
import { Button } from '../../../src/ui/Button';
import { Facts } from '../../../src/ui/Facts';
import { DecimalField } from '../../../src/ui/DecimalField';
import { SelectField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { ActionButton, ConfirmedSubmit, Entry, Panel } from '../core';
import { OrderForm } from './order-form';
import { IbanField, type StandingOrder } from './parts';

const TYPED_SOURCES = ['transfer', 'cash', 'cod', 'manual'];
/** Any other source is a gateway, shown by its own name. */
const NAMED_SOURCES = [...TYPED_SOURCES, 'bank'];

export interface MoneyProps {
  order: StandingOrder;
  payments: Payment[];
  problems: PaymentProblem[];
  refunds: Refund[];
  isAdmin: boolean;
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
    due: order.due,
  };
  const facts = Object.entries(amounts)
    .filter(([name, amount]) => amount > 0 || name === 'paid')
    .map(([name, amount]) => ({
      label: t(`admin-orders.balance.${name}`),
      value: money(amount, order.currency),
      isTotal: ['refundDue', 'surplus', 'due'].includes(name),
    }));
  return <Facts facts={facts} />;
}

function RefundDue({ refund }: { refund: Refund }): ReactElement {
  const { t, href, money } = useLocale();
  const { id, gateway } = refund;
  const amount = money(refund.amount, refund.currency);
  const warning = gateway && t('admin-orders.refund.byGateway', { gateway });
  return (
    <div className="stack tight">
      <Alert tone="warning">
        <strong>{t('admin-orders.event.refund_due', { amount })}</strong> {warning}
      </Alert>
      <OrderForm
        name={`refunds/${id}/settle`}
        alsoAt={`refunds/${id}/iban`}
        values={{ iban: formatIban(refund.iban) }}
      >
        {!gateway && (
          <div className="inline-form">
            <IbanField />
            <Button formAction={href(`/admin/orders/${refund.order_id}/refunds/${id}/iban`)}>
              {t('ui.save')}
            </Button>
          </div>
        )}
        <div className="row">
          <ConfirmedSubmit
            icon="check"
            confirm={warning || t('admin-orders.refund.confirm', { amount })}
          >
            {t('admin-orders.action.settle')}
          </ConfirmedSubmit>
        </div>
      </OrderForm>
    </div>
  );
}

function PaymentForm({ order, formKey }: MoneyProps): ReactElement {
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
  const { t, money } = useLocale();
  const { order, payments, isAdmin } = props;
  const due = props.refunds.filter((refund) => isAdmin && refund.settled_at === null);
  return (
    <Panel title={t('admin-orders.payments')} hint={paymentName(t, order.payment)}>
      {props.problems.map(({ id, kind, amount, currency }) => (
        <Alert key={id} tone="warning">
          <div className="row">
            {t(`admin-orders.problem.${kind}`, { amount: money(amount, currency) })}
            {isAdmin && (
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
      <Balance order={order} />
      {isAdmin && payments.length > 0 && (
        <ul className="bare-list entries">
          {payments.map(({ id, kind, source, amount, currency, created_at }) => (
            <Entry
              key={id}
              name={NAMED_SOURCES.includes(source) ? t(`admin-orders.source.${source}`) : source}
              note={formatDateTime(created_at)}
            >
              <span>{money(kind === 'refund' ? -amount : amount, currency)}</span>
            </Entry>
          ))}
        </ul>
      )}
      {due.map((refund) => (
        <RefundDue key={refund.id} refund={refund} />
      ))}
      {isAdmin && order.surplus > 0 && (
        <OrderForm name="surplus">
          <div className="inline-form">
            <IbanField />
            <Button>{t('admin-orders.action.surplus')}</Button>
          </div>
        </OrderForm>
      )}
      {isAdmin && <PaymentForm {...props} />}
    </Panel>
  );
}
