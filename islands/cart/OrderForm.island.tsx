import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import type { FormState } from '../../src/common/forms';
import type { Country } from '../../src/common/markets';
import { PATHS, termsPath } from '../../src/common/paths';
import type { RefusalJson } from '../../src/web/api/shapes';
import { Button } from '../../src/ui/Button';
import { Form } from '../../src/ui/Form';
import { classes } from '../../src/ui/classes';
import { CheckboxField, TextAreaField, TextField } from '../../src/ui/fields';
import { useLocale } from '../../src/ui/locale';
import { island } from '../core/island';
import { AddressFields } from './AddressFields';
import { CompanyFields } from './CompanyFields';
import { ORDER_REFUSED } from './order-refused';

export interface OrderFormProps {
  state: FormState;
  countries: readonly Country[];
  submissionKey: string;
  /** The fingerprint of the quote that the summary shows. */
  seen: string;
  hasDownload: boolean;
  canRemember: boolean;
  isWholesale: boolean;
  asksHeureka: boolean;
  /** The labels of two boxes that only some shops have. */
  newsletterConsent?: string;
  reminderRefusal?: string;
  /** The summary, which the law wants right before the button. */
  children: ReactNode;
}

const SHAKE_MS = 1000;

function BuyerFields({
  countries,
  isPlain,
}: Pick<OrderFormProps, 'countries'> & { isPlain: boolean }): ReactElement {
  const { t } = useLocale();
  return (
    <>
      <section className="card stack" data-plain={isPlain || undefined}>
        <h2>{t('cart.form.contactTitle')}</h2>
        <div className="fields">
          <TextField
            name="email"
            type="email"
            label={t('cart.form.email')}
            autoComplete="email"
            required
          />
          <TextField
            name="contact"
            type="tel"
            label={t('cart.form.phone')}
            autoComplete="tel"
            required
          />
        </div>
      </section>
      <section className="card stack" data-plain={isPlain || undefined}>
        <h2>{t('cart.form.addressTitle')}</h2>
        <div className="fields">
          <TextField
            name="firstName"
            label={t('cart.form.firstName')}
            autoComplete="given-name"
            required
          />
          <TextField
            name="lastName"
            label={t('cart.form.lastName')}
            autoComplete="family-name"
            required
          />
        </div>
        <AddressFields kind="shipping" countries={countries} />
        <TextAreaField name="userNote" label={t('cart.form.note')} rows={2} />
      </section>
    </>
  );
}

/** `place-order.ts` sends it. The island shows its faults, and looks up companies. */
function OrderForm(props: OrderFormProps): ReactElement {
  const { t, href, language } = useLocale();
  const [isShaking, setShaking] = useState(false);
  const [state, setState] = useState(props.state);
  // Typing wakes it only if there are faults to take away.
  const isPlain = !state.message;

  useEffect(() => {
    function onRefused(event: Event): void {
      const { message, fields } = (event as CustomEvent<RefusalJson>).detail;
      setState((before) => ({ ...before, message, fields }));
      setShaking(true);
      setTimeout(() => setShaking(false), SHAKE_MS);
    }
    const form = document.getElementById('order');
    form?.addEventListener(ORDER_REFUSED, onRefused);
    return () => form?.removeEventListener(ORDER_REFUSED, onRefused);
  }, []);

  useEffect(() => {
    if (state === props.state) return;
    const firstInvalid = document.querySelector<HTMLElement>('#order [aria-invalid]');
    firstInvalid?.focus({ preventScroll: true });
    firstInvalid?.scrollIntoView({ block: 'center' });
  }, [state, props.state]);

  return (
    <Form
      id="order"
      className="checkout"
      action={href(PATHS.cartDetails)}
      state={state}
      data-native=""
    >
      <div className="stack">
        <BuyerFields countries={props.countries} isPlain={isPlain} />
        <CompanyFields state={state} isWholesale={props.isWholesale} />
      </div>
      <div className="card stack checkout-side" data-plain={isPlain || undefined}>
        {props.children}
        <div className="stack tight">
          <CheckboxField
            name="condition"
            label={t('cart.form.terms')}
            required
            className={classes(isShaking && state.fields.condition && 'shake')}
          >
            {`${t('cart.form.agree')} `}
            <a href={href(termsPath(language))} target="_blank">
              {t('cart.form.termsLink')}
            </a>
          </CheckboxField>
          {props.hasDownload && (
            <CheckboxField name="consentDigital" label={t('cart.form.digitalTitle')} required>
              {t('cart.form.digital')}
            </CheckboxField>
          )}
          {props.asksHeureka && (
            <CheckboxField name="consentHeureka" label={t('cart.form.heureka')} />
          )}
          {props.newsletterConsent && (
            <CheckboxField name="consentNewsletter" label={props.newsletterConsent} />
          )}
          {props.reminderRefusal && (
            <>
              <CheckboxField name="refuseReminders" label={props.reminderRefusal} />
              <input type="hidden" name="couldRefuseReminders" value="1" />
            </>
          )}
          {props.canRemember && (
            <CheckboxField name="rememberFilledData" label={t('cart.form.remember')} />
          )}
        </div>
        <input type="hidden" name="submissionKey" value={props.submissionKey} />
        <input type="hidden" name="seen" value={props.seen} />
        <Button look="primary" size="large" className={classes(isShaking && 'shake')}>
          {t('cart.form.submit')}
        </Button>
        <Button look="quiet" icon="arrow-left" formAction={href(`${PATHS.cart}/udaje`)}>
          {t('cart.back')}
        </Button>
      </div>
    </Form>
  );
}

export default island(OrderForm, {
  name: 'cart/OrderForm',
  texts: ['cart.form', 'cart.back', 'ui.country'],
});
