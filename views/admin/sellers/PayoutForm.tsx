import type { ReactElement } from 'react';
import { type FormState, blankForm } from '../../../src/common/forms';
import { type Minor, toMajor } from '../../../src/common/money';
import { FormButton } from '../../../src/ui/Button';
import { Form } from '../../../src/ui/Form';
import { DecimalField } from '../../../src/ui/DecimalField';
import { TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';

interface PayoutFormProps {
  /** Without the language prefix. */
  action: string;
  available: Minor;
  /** A new random token, with which a form sent twice pays once. */
  formKey: string;
  refused?: FormState;
}

/** Posts what `PAYOUT_FIELDS` reads. */
export function PayoutForm({ action, available, formKey, refused }: PayoutFormProps): ReactElement {
  const { t, href } = useLocale();
  if (available <= 0 && !refused)
    return <p className="muted">{t('admin-sellers.payout.nothing')}</p>;
  const state = refused ?? blankForm({ amount: toMajor(available).toFixed(2) });
  return (
    <Form id="payout" action={href(action)} state={state}>
      <input type="hidden" name="key" value={formKey} />
      <DecimalField name="amount" label={t('admin-sellers.payout.amount')} />
      <TextField
        name="note"
        label={t('sellers.payouts.note')}
        hint={t('admin-sellers.payout.hint')}
      />
      <FormButton look="primary" icon="banknote">
        {t('admin-sellers.payout.record')}
      </FormButton>
    </Form>
  );
}
