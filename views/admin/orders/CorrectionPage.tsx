import type { ReactElement } from 'react';
import { companyName, paymentName } from '../../../src/common/delivery';
import { formatLine } from '../../../src/common/measures';
import { nameWithOptions } from '../../../src/common/options';
import { isListedLine } from '../../../src/common/order-status';
import { amountOf } from '../../../src/common/quantities';
import { totalsOfOrder, totalsRows } from '../../../src/common/totals';
import { VAT_CLASSES } from '../../../src/common/vat';
import type { DeliveryChoices, Order } from '../../../src/shop/orders';
import { Alert } from '../../../src/ui/Alert';
import { Button } from '../../../src/ui/Button';
import { DecimalField } from '../../../src/ui/DecimalField';
import { Facts } from '../../../src/ui/Facts';
import { type Option, SelectField, TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { KeptField, Panel } from '../core';
import { ChangeForm, type ChangeProps } from './ChangePages';
import { ContactFields, type GoodsPicks, GoodsPicker, IbanField } from './parts';

interface CorrectionProps extends ChangeProps {
  picks: GoodsPicks;
  choices: DeliveryChoices;
  points: Option[];
  extraRows: number[];
  isPointClosed: boolean;
  /** A part of the order has been refunded. */
  isPointOnly: boolean;
}

function PointFields({ order, choices, points }: CorrectionProps): ReactElement | null {
  const { t, href } = useLocale();
  if (!choices.delivery?.needsPoint) return null;
  const held = choices.delivery.company === order.company ? order.pickup_point : null;
  const name = held && `${held.city}, ${held.street}`;
  const stays = { value: '', label: name ? t('admin-orders.edit.stays', { name }) : '–' };
  return (
    <>
      <div className="inline-form">
        <TextField name="pointSearch" type="search" label={t('admin-orders.field.pointSearch')} />
        <Button icon="search" formAction={href(`/admin/orders/${order.id}/correct#delivery`)}>
          {t('admin.list.search')}
        </Button>
      </div>
      <SelectField
        name="package_location"
        label={t('admin-orders.field.point')}
        options={[stays, ...points]}
      />
    </>
  );
}

/** What the order has comes first, also if the shop no longer offers it. */
function Delivery(props: CorrectionProps): ReactElement {
  const { t, money } = useLocale();
  const { order, choices, isPointOnly } = props;
  const point = (props.preview?.after ?? order).pickup_point;
  const isStillClosed = props.isPointClosed && point?.code === order.pickup_point?.code;
  const priced = (name: string, amount: number): string =>
    `${name} (${money(amount, order.currency)})`;
  const ways = [
    { id: order.payment, fee: order.payment_fee },
    ...choices.payments.filter(({ id }) => id !== order.payment),
  ].map(({ id, fee }) => ({
    value: id ?? '',
    label: fee > 0 ? priced(paymentName(t, id), fee) : paymentName(t, id),
  }));
  const companiesBeside = (held: number): Option[] =>
    [
      { company: held, name: order.company_name, price: order.shipping - order.payment_fee },
      ...choices.companies.filter(({ company }) => company !== held),
    ].map(({ company, name, price }) => ({
      value: company,
      label: priced(companyName(t, company, name), price),
    }));
  return (
    <div id="delivery">
      <Panel
        title={t('admin-orders.delivery')}
        hint={t(isPointOnly ? 'order-life.partlyRefunded' : 'admin-orders.edit.deliveryHint')}
      >
        {isStillClosed && <Alert tone="warning">{t('admin-orders.edit.closed')}</Alert>}
        {!isPointOnly && order.company !== null && (
          <SelectField
            name="company"
            label={t('admin-orders.field.company')}
            options={companiesBeside(order.company)}
          />
        )}
        <PointFields {...props} />
        {!isPointOnly && (
          <div className="fields">
            <SelectField name="payment" label={t('admin-orders.field.source')} options={ways} />
            {order.company !== null && (
              <DecimalField
                name="postage"
                label={t('admin-orders.edit.postage', { currency: order.currency })}
              />
            )}
          </div>
        )}
      </Panel>
    </div>
  );
}

function Extras({ order, extraRows }: CorrectionProps): ReactElement {
  const { t } = useLocale();
  const { currency } = order;
  const classes = VAT_CLASSES.map((value) => ({
    value,
    label: t(`admin-promotions.vat.${value}`),
  }));
  const kinds = [
    { value: 'amount', label: currency },
    { value: 'percent', label: '%' },
  ];
  const rows = [...extraRows, (extraRows.at(-1) ?? -1) + 1];
  return (
    <Panel title={t('admin-orders.edit.extras')} hint={t('admin-orders.edit.extrasHint')}>
      {rows.map((row) => (
        <div key={row} className="inline-form">
          <TextField
            name={`extra_name_${row}`}
            label={t('admin-orders.edit.text')}
            className="line-text"
          />
          <DecimalField
            name={`extra_price_${row}`}
            label={t('admin-orders.edit.price', { currency })}
          />
          <SelectField
            name={`extra_vat_${row}`}
            label={t('admin-products.field.vat_class')}
            options={classes}
          />
        </div>
      ))}
      <div className="inline-form">
        <DecimalField name="discount" label={t('admin-orders.edit.discount')} />
        <SelectField
          name="discountKind"
          label={t('admin-orders.edit.discountKind')}
          options={kinds}
        />
      </div>
    </Panel>
  );
}

function Summary({ order }: { order: Order }): ReactElement {
  const { t, money, language } = useLocale();
  const price = (amount: number): string => money(amount, order.currency);
  const lines = order.lines.filter(isListedLine).map((line) => ({
    label: formatLine({ ...line, name: nameWithOptions(line) }, language),
    value: price(amountOf(line.unit_price, line.quantity)),
  }));
  return (
    <Panel title={t('admin-orders.edit.after')}>
      <Facts facts={[...lines, ...totalsRows(t, price, totalsOfOrder(order))]} />
    </Panel>
  );
}

export function CorrectionPage(props: CorrectionProps): ReactElement {
  const { order, preview } = props;
  return (
    <ChangeForm {...props} name="correct" summary={preview && <Summary order={preview.after} />}>
      <KeptField name="revision" />
      {props.isPointOnly ? (
        <>
          <input type="hidden" name="isPointOnly" value="1" />
          <Delivery {...props} />
        </>
      ) : (
        <>
          <GoodsPicker picks={props.picks} editedCurrency={order.currency} />
          <Extras {...props} />
          <Delivery {...props} />
          <ContactFields />
          {order.paid > 0 && (
            <div className="card">
              <IbanField />
            </div>
          )}
        </>
      )}
    </ChangeForm>
  );
}
