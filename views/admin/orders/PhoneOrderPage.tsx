import type { ReactElement } from 'react';
import { companyName, paymentName } from '../../../src/common/delivery';
import type { FormState } from '../../../src/common/forms';
import { isDigitalContent } from '../../../src/common/gift-cards';
import { COUNTRY_CODES } from '../../../src/common/markets';
import { say } from '../../../src/common/phrases';
import { quoteRows } from '../../../src/common/totals';
import type { VatProof } from '../../../src/common/vat';
import type { Quote } from '../../../src/shop/cart';
import { Alert } from '../../../src/ui/Alert';
import { Button } from '../../../src/ui/Button';
import { Facts } from '../../../src/ui/Facts';
import { Form } from '../../../src/ui/Form';
import { CheckboxField, type Option, SelectField, TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { KeptField, PageHead, Panel } from '../core';
import { ContactFields, type GoodsPicks, GoodsPicker } from './parts';

interface PhoneOrderProps {
  state: FormState;
  picks: GoodsPicks;
  quote: Quote;
  /** Null when VIES has not confirmed a number that would take the VAT off. */
  vatProof?: VatProof | null;
  /** The name of the account that the typed e-mail belongs to. */
  customer?: string;
  points: Option[];
  isShort: boolean;
  hasGiftCards: boolean;
  /** The first choice that is still to be made. */
  missing?: string;
  /** The field that takes the cursor; `price` is the button that recalculates. */
  focus?: string;
}

const PATH = '/admin/orders/new';
const NONE = { value: '', label: '–' };

function Choices({ quote, points, focus, hasGiftCards }: PhoneOrderProps): ReactElement {
  const { t, money } = useLocale();
  const priced = (name: string, amount: number): string =>
    amount > 0 ? `${name} (${money(amount, quote.viewer.currency)})` : name;
  const countries = COUNTRY_CODES.map((value) => ({
    value,
    label: t(`admin-orders.phone.${value}`),
  }));
  const companies = quote.deliveryOptions.map(({ company, name, price }) => ({
    value: company,
    label: priced(companyName(t, company, name), price),
  }));
  const payments = quote.paymentOptions.map(({ id, fee }) => ({
    value: id,
    label: priced(paymentName(t, id), fee),
  }));
  return (
    <Panel title={t('admin-orders.delivery')}>
      <SelectField name="country" label={t('admin-orders.field.country')} options={countries} />
      {companies.length > 0 && (
        <SelectField
          name="company"
          autoFocus={focus === 'company'}
          label={t('admin-orders.field.company')}
          options={[NONE, ...companies]}
        />
      )}
      {quote.delivery?.needsPoint && (
        <>
          <TextField name="pointSearch" label={t('admin-orders.field.pointSearch')} />
          <SelectField
            name="package_location"
            autoFocus={focus === 'package_location'}
            label={t('admin-orders.field.point')}
            options={[NONE, ...points]}
          />
        </>
      )}
      {payments.length > 0 && (
        <SelectField
          name="payment"
          autoFocus={focus === 'payment'}
          label={t('admin-orders.field.source')}
          options={[NONE, ...payments]}
        />
      )}
      <TextField name="voucher" label={t('admin-orders.field.voucher')} />
      {hasGiftCards && (
        <TextField name="giftCard" label={t('gift-cards.code')} autoComplete="off" />
      )}
      {quote.items.some((item) => isDigitalContent(item.offer)) && (
        <CheckboxField name="consentDigital" label={t('admin-orders.phone.digital')} />
      )}
    </Panel>
  );
}

function Price({
  quote,
  vatProof,
  customer,
  isShort,
  missing,
  focus,
}: PhoneOrderProps): ReactElement {
  const { t, href, money } = useLocale();
  const warnings = [
    ...quote.lapses.map((lapse) => say(t, lapse.reason ?? lapse.message)),
    ...(isShort ? [t('cart.stockExcess')] : []),
    ...(vatProof === null ? [t('admin-orders.phone.notExempt')] : []),
  ];
  return (
    <Panel
      title={t('admin-orders.column.total')}
      hint={customer && t('admin-orders.phone.ownPrices', { name: customer })}
    >
      <Facts facts={quoteRows(t, (amount) => money(amount, quote.viewer.currency), quote)} />
      {vatProof && quote.tax.regime === 'exempt' && (
        <Alert>{t('companies.exempt', { number: vatProof.vatNumber })}</Alert>
      )}
      {warnings.length > 0 && <Alert tone="warning">{warnings.join(' ')}</Alert>}
      {missing && <p className="muted">{t(`cart.missing.${missing}`)}</p>}
      <Button icon="refresh-cw" autoFocus={focus === 'price'}>
        {t('admin-orders.preview.show')}
      </Button>
      <input type="hidden" name="seen" value={quote.fingerprint} />
      {quote.items.length > 0 && !missing && (
        <Button look="primary" formAction={href(`${PATH}/confirm`)}>
          {t('admin-orders.phone.place')}
        </Button>
      )}
    </Panel>
  );
}

export function PhoneOrderPage(props: PhoneOrderProps): ReactElement {
  const { t, href } = useLocale();
  return (
    <>
      <PageHead title={t('admin-orders.phone.title')} back="/admin/orders" />
      <Form id="phone" action={href(PATH)} state={props.state}>
        <KeptField name="key" />
        <div className="split">
          <div className="stack">
            <GoodsPicker
              focus={props.focus}
              picks={props.picks}
              currency={props.quote.viewer.currency}
            />
            <ContactFields hint={t('admin-orders.phone.contactHint')} />
          </div>
          <div className="stack">
            <Choices {...props} />
            <Price {...props} />
          </div>
        </div>
      </Form>
    </>
  );
}
