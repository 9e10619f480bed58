import type { ReactElement } from 'react';
import { formatDateTime } from '../../../src/common/dates';
import { companyName, paymentName } from '../../../src/common/delivery';
import type { Currency } from '../../../src/common/money';
import type { TimelineEvent } from '../../../src/shop/orders';
import { Button } from '../../../src/ui/Button';
import { TextAreaField } from '../../../src/ui/fields';
import { type Locale, useLocale } from '../../../src/ui/locale';
import { Entry, Panel } from '../core';
import { OrderForm } from './order-form';
import { sourceName } from './source-name';

/** Each has a text under `admin-orders.event`. Any other kind is shown by its name. */
const EVENT_KINDS = [
  ...['placed', 'by_phone', 'by_api', 'note', 'buyer_note', 'corrected', 'completed', 'cancelled'],
  ...['coupon_spent', 'coupon_kept', 'card_issued', 'card_voided', 'card_lost'],
  ...['waiting', 'packed', 'sent', 'tracking_number', 'delivered', 'returned'],
  ...['gateway_chosen', 'payment', 'payment_failed', 'payment_disputed', 'paid'],
  ...['payment_declined', 'payment_reversed', 'refund_dropped', 'refund_account'],
  ...['delivery_changed', 'payment_changed'],
  ...['reminded', 'expired', 'invoice', 'credit_note', 'credited'],
  ...['refund_due', 'refunded', 'refund_unknown', 'refund_refused', 'refund_failed'],
];

function describe({ t, money }: Locale, { kind, details }: TimelineEvent, own: Currency): string {
  if (!EVENT_KINDS.includes(kind)) return kind;
  const currency = (details.currency ?? own) as Currency;
  const price = (name: string): string =>
    name in details ? money(Number(details[name]), currency) : '–';
  const values = {
    ...{ amount: price('amount'), from: price('from'), to: price('to') },
    ...(kind === 'payment_changed' && { way: paymentName(t, Number(details.payment)) }),
    ...(kind === 'delivery_changed' && {
      way: companyName(t, Number(details.company), String(details.name ?? '')),
    }),
  };
  const sentence = t(`admin-orders.event.${kind}`, values);
  const gateway = details.gateway && sourceName(t, String(details.gateway));
  const { text, note, number, tracking_number } = details;
  const addition = [text, note, number, tracking_number, gateway].find(Boolean);
  return addition ? `${sentence}: ${addition}` : sentence;
}

export function Timeline(props: { events: TimelineEvent[]; currency: Currency }): ReactElement {
  const locale = useLocale();
  const { t } = locale;
  return (
    <Panel title={t('admin-orders.timeline')}>
      <OrderForm name="note">
        <div className="inline-form">
          <TextAreaField name="text" rows={1} label={t('admin-orders.field.text')} />
          <Button>{t('admin-orders.action.note')}</Button>
        </div>
      </OrderForm>
      <ol className="bare-list entries order-timeline">
        {props.events.map((event) => (
          <Entry
            key={event.id}
            name={<span className="typed">{describe(locale, event, props.currency)}</span>}
            note={event.staff}
          >
            <small className="muted">{formatDateTime(event.created_at)}</small>
          </Entry>
        ))}
      </ol>
    </Panel>
  );
}
