import { type ReactElement, type ReactNode, type SubmitEvent, useEffect, useState } from 'react';
import type { AnalyticsEvent } from '../../src/common/analytics';
import type { FormState } from '../../src/common/forms';
import type { Country } from '../../src/common/markets';
import { PATHS, termsPath, trackerPath } from '../../src/common/paths';
import type { Conversion } from '../../src/common/tags';
import { Button } from '../../src/ui/Button';
import { Form } from '../../src/ui/Form';
import { classes } from '../../src/ui/classes';
import { CheckboxField, TextAreaField, TextField } from '../../src/ui/fields';
import { useLocale } from '../../src/ui/locale';
import type { CallFailure } from '../core/api';
import { island } from '../core/island';
import { leaveFor, useFormCall } from '../core/use-form-call';
import { AddressFields } from './AddressFields';
import { CompanyFields } from './CompanyFields';
import { useDraft } from './use-draft';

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

interface Placed {
  data: string;
  event?: AnalyticsEvent;
  conversion?: Conversion;
}

const SHAKE_MS = 1000;

/** Refusals that are about the cart, not the form. The server's own page shows what changed. */
const CART_REFUSALS = ['cart_changed', 'stock_excess', 'shipping_required', 'cart_empty'];

function BuyerFields({ countries }: Pick<OrderFormProps, 'countries'>): ReactElement {
  const { t } = useLocale();
  return (
    <>
      <section className="card stack">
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
      <section className="card stack">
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

function OrderForm(props: OrderFormProps): ReactElement {
  const { t, href, language } = useLocale();
  const [isShaking, setShaking] = useState(false);
  const keepDraft = useDraft(href('/api/cart/details'));

  function onRefused(failure: CallFailure, form: HTMLFormElement): void {
    if (CART_REFUSALS.includes(failure.refusal.code)) return form.submit();
    setShaking(true);
    setTimeout(() => setShaking(false), SHAKE_MS);
  }

  const { state, busy, onSubmit } = useFormCall<Placed>({
    path: '/api/cart/submit',
    initial: props.state,
    async onDone({ data, event, conversion = {} }) {
      // The order stands, whatever a tag throws.
      if (event) await window.reportPurchase?.(event, conversion).catch(() => undefined);
      await leaveFor(href(trackerPath(data)));
      // The browser has brought back the form of an order that is placed.
      location.reload();
    },
    onRefused,
  });

  useEffect(() => {
    if (state === props.state) return;
    const firstInvalid = document.querySelector<HTMLElement>('#order [aria-invalid]');
    firstInvalid?.focus({ preventScroll: true });
    firstInvalid?.scrollIntoView({ block: 'center' });
  }, [state, props.state]);

  function submitOrGoBack(event: SubmitEvent<HTMLFormElement>): void {
    if (!event.nativeEvent.submitter?.hasAttribute('formaction')) onSubmit(event);
  }

  return (
    <Form
      id="order"
      className="checkout"
      action={href(PATHS.cartDetails)}
      state={state}
      onSubmit={submitOrGoBack}
      onInput={keepDraft}
    >
      <div className="stack">
        <BuyerFields countries={props.countries} />
        <CompanyFields state={state} isWholesale={props.isWholesale} />
      </div>
      <div className="card stack checkout-side">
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
        <Button look="primary" size="large" busy={busy} className={classes(isShaking && 'shake')}>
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
