import type { ReactElement, ReactNode } from 'react';
import { formatDate } from '../../src/common/dates';
import { PAYMENT, companyName, paymentName } from '../../src/common/delivery';
import { type FormState, blankForm } from '../../src/common/forms';
import type { Country } from '../../src/common/markets';
import { PATHS } from '../../src/common/paths';
import type { PickerSetup } from '../../src/common/pickup';
import { distinctPayments } from '../../src/common/payment-choices';
import type { Quote } from '../../src/shop/cart';
import { Alert } from '../../src/ui/Alert';
import { Button, LinkButton } from '../../src/ui/Button';
import { Form } from '../../src/ui/Form';
import { SelectField, useField } from '../../src/ui/fields';
import { useLocale } from '../../src/ui/locale';
import { describeCredit } from '../credit/describe-credit';
import { ChosenPoint } from '../shipping/ChosenPoint';
import { CartMessages, CartSteps, NextStep } from './CartSteps';
import { CartSummary } from './CartTotals';

interface ShippingProps {
  quote: Quote;
  /** Those that the shopper may have the parcel sent to. */
  countries: Country[];
  messages: string[];
  state?: FormState;
  /** Present when the chosen company needs a pickup point. */
  picker?: PickerSetup;
  /** Every choice is made. */
  isComplete: boolean;
}

interface Choice {
  id: number;
  title: string;
  notes: string[];
  price: string;
  below?: ReactNode;
}

function Choices({
  name,
  label,
  choices,
}: {
  name: string;
  label: string;
  choices: Choice[];
}): ReactElement {
  const { value, control, notes } = useField({ name, label });
  return (
    <fieldset
      id={control.id}
      className="card field choices"
      aria-describedby={control['aria-describedby']}
    >
      <legend>
        <h2>{label}</h2>
      </legend>
      {notes}
      {choices.map((choice) => (
        <div key={choice.id} className="stack tight">
          <label className="choice">
            <input
              type="radio"
              id={`${name}-${choice.id}`}
              name={name}
              value={choice.id}
              defaultChecked={String(value) === String(choice.id)}
            />
            <span>
              <strong>{choice.title}</strong>
              {choice.notes.filter(Boolean).map((note) => (
                <small key={note} className="muted">
                  {note}
                </small>
              ))}
            </span>
            <strong className="numeric">{choice.price}</strong>
          </label>
          {choice.below}
        </div>
      ))}
    </fieldset>
  );
}

function DeliveryChoices({ quote, picker }: Pick<ShippingProps, 'quote' | 'picker'>): ReactElement {
  const { t, money } = useLocale();
  if (!quote.isShipped) return <Alert>{t('cart.shipping.downloadsOnly')}</Alert>;
  if (quote.deliveryOptions.length === 0)
    return <Alert tone="danger">{t('cart.shipping.none')}</Alert>;
  const choices = quote.deliveryOptions.map((option) => ({
    id: option.company,
    title: companyName(t, option.company, option.name),
    notes: [option.note, t('cart.shipping.expected', { date: formatDate(option.deliveryDay) })],
    price: option.price > 0 ? money(option.price) : t('orders.totals.free'),
    below: picker?.company === option.company && (
      <ChosenPoint setup={picker} branch={quote.branch} />
    ),
  }));
  return <Choices name="company" label={t('cart.shipping.company')} choices={choices} />;
}

function PaymentChoices({ quote }: { quote: Quote }): ReactElement {
  const locale = useLocale();
  const { t, money } = locale;
  const isFree = quote.toPay === 0 && !quote.payment && (quote.delivery || !quote.isShipped);
  const paidUp = quote.giftCard?.amount ? 'gift-cards.coversAll' : 'cart.shipping.nothingToPay';
  if (isFree) return <Alert tone="success">{t(paidUp)}</Alert>;
  if (quote.paymentOptions.length === 0)
    return <Alert tone="danger">{t('cart.shipping.noPayment')}</Alert>;
  const choices = distinctPayments(quote.paymentOptions, quote.payment?.id).map(({ id, fee }) => ({
    id,
    title: paymentName(t, id),
    notes: [
      t(`shipping.paymentNote.${id}`),
      ...(id === PAYMENT.invoice && quote.credit ? [describeCredit(locale, quote.credit)] : []),
    ],
    // "Free" would contradict the warning that instalments cost money.
    price: money(fee),
  }));
  return <Choices name="payment" label={t('cart.shipping.payment')} choices={choices} />;
}

export function ShippingStep({
  quote,
  countries,
  messages,
  picker,
  isComplete,
  state = blankForm(),
}: ShippingProps): ReactElement {
  const { t, href } = useLocale();
  const chosen = {
    company: quote.delivery?.company,
    payment: quote.payment?.id,
    country: quote.parcel.country,
  };
  const options = countries.map((code) => ({ value: code, label: t(`ui.country.${code}`) }));
  return (
    <Form
      id="shipping"
      className="checkout"
      action={href(PATHS.cartShipping)}
      state={{ ...state, values: { ...chosen, ...state.values } }}
    >
      <div className="stack">
        <CartMessages messages={messages} />
        {countries.length > 1 && quote.isShipped && (
          <SelectField
            className="card"
            name="country"
            label={t('cart.shipping.country')}
            options={options}
          />
        )}
        <DeliveryChoices quote={quote} picker={picker} />
        <PaymentChoices quote={quote} />
      </div>
      <div className="card stack checkout-side">
        <CartSummary quote={quote} />
        <Button look="primary" size="large" name="proceed" value="1" id="continue">
          {t('cart.continue')}
        </Button>
        <NextStep path={PATHS.cartDetails} isOpen={isComplete} />
        <LinkButton look="quiet" icon="arrow-left" href={href(PATHS.cart)}>
          {t('cart.back')}
        </LinkButton>
      </div>
    </Form>
  );
}

export function ShippingPage(props: ShippingProps): ReactElement {
  return (
    <CartSteps current={2}>
      <div data-slot="">
        <ShippingStep {...props} />
      </div>
    </CartSteps>
  );
}
