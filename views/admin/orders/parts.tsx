import { Fragment, type ReactElement, type ReactNode } from 'react';
import type { Offer } from '../../../src/shop/catalog';
import type { Order, OrderRow } from '../../../src/shop/orders';
import { withDecimalMark } from '../../../src/common/decimals';
import type { Currency } from '../../../src/common/money';
import { Badge } from '../../../src/ui/Badge';
import { Button } from '../../../src/ui/Button';
import { useFormScope } from '../../../src/ui/Form';
import { CheckboxField, TextAreaField, TextField, useField } from '../../../src/ui/fields';
import { isTicked } from '../../../src/common/forms';
import { formatQuantity, perUnit } from '../../../src/common/measures';
import { useLocale } from '../../../src/ui/locale';
import type { Tone } from '../../../src/ui/tone';
import { Entry, Panel } from '../core';
import { HoldBadge } from '../dispatch/HoldAlert';
import { PickOptions, type PickedOptions } from '../options/PickOptions';

/** An order with what the rules make of it. */
export interface StandingOrder extends Order {
  due: number;
  surplus: number;
  isBeforeDispatch: boolean;
  isInvoiced: boolean;
  hasProforma: boolean;
  /** The part of `due` that is cash on delivery, with the carrier or still to be collected. */
  withCarrier: number;
  awaitsCollection: boolean;
}

const TONES: Record<string, Tone> = {
  waiting: 'info',
  packed: 'info',
  unpaid: 'warning',
  partly_paid: 'warning',
  overpaid: 'warning',
  paid: 'success',
};

export function StateBadges({ order, isHeld }: { order: OrderRow; isHeld: boolean }): ReactElement {
  const { t } = useLocale();
  const isCancelled = order.state === 'cancelled';
  const stage = isCancelled && order.fulfilment !== 'returned' ? 'cancelled' : order.fulfilment;
  const states = isCancelled && order.paid === 0 ? [stage] : [stage, order.payment_state];
  return (
    <span className="order-states">
      {isHeld && <HoldBadge />}
      {states.map((state) => (
        <Badge key={state} tone={isCancelled ? 'neutral' : TONES[state]}>
          {t(`admin-orders.state.${state}`)}
        </Badge>
      ))}
    </span>
  );
}

export function QuantityEntry(props: {
  id: number | string;
  name: string;
  note: string;
  hasFocus?: boolean;
  children?: ReactNode;
}): ReactElement {
  const { value, control, notes } = useField({ name: `quantity_${props.id}`, label: props.name });
  const { language } = useLocale();
  const typed = typeof value === 'string' || typeof value === 'number' ? value : '';
  return (
    <Entry
      name={<label htmlFor={control.id}>{props.name}</label>}
      note={
        <>
          {props.note} {notes}
        </>
      }
    >
      <input
        inputMode="decimal"
        placeholder="0"
        defaultValue={withDecimalMark(String(typed), language)}
        autoFocus={props.hasFocus}
        {...control}
      />
      {props.children}
    </Entry>
  );
}

function PriceInput({ row, name }: { row: string; name: string }): ReactElement {
  const { t } = useLocale();
  const placeholder = t('admin-orders.edit.otherPrice');
  const label = `${placeholder}: ${name}`;
  const { value, control, notes } = useField({ name: `price_${row}`, label });
  const typed = typeof value === 'string' ? value : '';
  return (
    <>
      <input
        inputMode="decimal"
        aria-label={label}
        placeholder={placeholder}
        defaultValue={typed}
        {...control}
      />
      {notes}
    </>
  );
}

export function IbanField(): ReactElement {
  const { t } = useLocale();
  return <TextField name="iban" label={t('admin-orders.field.iban')} autoComplete="off" />;
}

export type PickRow = Pick<Offer, 'id' | 'name' | 'code' | 'stock' | 'price' | 'sold'> &
  PickedOptions & {
    /** What the order charges for one, if it has the row already. */
    heldPrice?: number;
  };

export interface GoodsPicks {
  rows: PickRow[];
  isNothingFound: boolean;
}

export function GoodsPicker(props: {
  picks: GoodsPicks;
  currency?: Currency;
  /** For a correction, which shows the order's own prices and takes others. */
  editedCurrency?: Currency;
  focus?: string;
}): ReactElement {
  const { t, money, language } = useLocale();
  const { picks, currency, editedCurrency, focus } = props;
  const noteOf = ({ code, stock, price, heldPrice, sold }: PickRow): string =>
    [
      code,
      currency && perUnit(money(price.amount, currency), sold.unit),
      editedCurrency && perUnit(money(heldPrice ?? price.amount, editedCurrency), sold.unit),
      stock !== null &&
        t('admin-orders.goods.stock', {
          stock: formatQuantity({ quantity: stock, sold_by: sold.unit }, language),
        }),
    ]
      .filter(Boolean)
      .join(' · ');
  return (
    <Panel title={t('admin-orders.items')} hint={t('admin-orders.goods.hint')}>
      {picks.rows.length > 0 && (
        <ul className="bare-list entries">
          {picks.rows.map((row) => (
            <Fragment key={row.row}>
              <QuantityEntry
                id={row.row}
                name={row.name}
                note={noteOf(row)}
                hasFocus={focus === `quantity_${row.row}`}
              >
                {editedCurrency && <PriceInput row={row.row} name={row.name} />}
              </QuantityEntry>
              <PickOptions {...row} currency={currency ?? editedCurrency} />
            </Fragment>
          ))}
        </ul>
      )}
      <div className="inline-form">
        <TextField
          name="find"
          type="search"
          autoFocus={focus === 'find'}
          label={t('admin-orders.goods.find')}
        />
        <Button icon="search">{t('admin.list.search')}</Button>
      </div>
      {picks.isNothingFound && <p role="status">{t('admin.list.nothingFound')}</p>}
    </Panel>
  );
}

const ADDRESS_FIELDS = [
  ...['firstName', 'lastName', 'street', 'town', 'zip'],
  ...['companyName', 'companyNumber', 'companyTaxNumber', 'companyVat'],
];

export function ContactFields({ hint }: { hint?: string }): ReactElement {
  const { t } = useLocale();
  const { state } = useFormScope();
  const fields = (names: string[], prefix = ''): ReactElement => (
    <div className="fields">
      {names.map((name) => (
        <TextField
          key={name}
          name={prefix + name}
          label={t(`admin-orders.field.${name}`)}
          autoComplete="off"
        />
      ))}
    </div>
  );
  return (
    <Panel title={t('admin-orders.customer')} hint={hint}>
      {fields(['phone', 'email', ...ADDRESS_FIELDS])}
      <TextAreaField name="note" label={t('admin-orders.buyerNote')} rows={2} />
      <details className="translation" open={isTicked(state.values.hasBilling)}>
        <summary>{t('admin-orders.billing')}</summary>
        <div className="stack">
          <CheckboxField name="hasBilling" label={t('admin-orders.field.hasBilling')} />
          {fields(ADDRESS_FIELDS, 'billing_')}
        </div>
      </details>
    </Panel>
  );
}
