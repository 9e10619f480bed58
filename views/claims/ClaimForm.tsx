import type { ReactElement } from 'react';
import { caseFormPath } from '../../src/common/after-sales';
import type { FormState } from '../../src/common/forms';
import type { ClaimType } from '../../src/shop/claims';
import type { Order } from '../../src/shop/orders';
import { Button } from '../../src/ui/Button';
import { EmptyState } from '../../src/ui/EmptyState';
import { Form } from '../../src/ui/Form';
import { ChoiceField, SelectField, TextAreaField } from '../../src/ui/fields';
import { useLocale } from '../../src/ui/locale';
import { BackToOrder, IbanField } from './parts';

export interface ClaimFormProps {
  order: Order;
  types: ClaimType[];
  asksIban: boolean;
  state?: FormState;
}

export function ClaimForm({ order, types, asksIban, state }: ClaimFormProps): ReactElement {
  const { t, href } = useLocale();
  const kinds = types.map(({ id, name, description }) => ({
    value: id,
    label: name,
    note: description,
  }));
  const remedies = ['', 'repair', 'replacement', 'refund'].map((value) => ({
    value,
    label: t(`claims.outcome.${value || 'agreed'}`),
  }));
  return (
    <Form id="claim-form" action={href(caseFormPath('claims', order))} state={state}>
      <ChoiceField name="type" label={t('claims.fact.type')} options={kinds} />
      <TextAreaField
        name="note"
        label={t('claims.fact.fault')}
        hint={t('claims.claim.faultHint')}
        required
      />
      <SelectField name="remedy" label={t('claims.fact.remedy')} options={remedies} />
      {asksIban && <IbanField />}
      <Button look="primary" icon="send">
        {t('claims.claim.send')}
      </Button>
    </Form>
  );
}

export function ClaimPage(props: ClaimFormProps): ReactElement {
  const { t } = useLocale();
  return (
    <div className="container slim page stack">
      <h1>{t('claims.title.claims')}</h1>
      <p className="muted">{t('claims.intro.claims')}</p>
      <div className="card">
        {props.order.state === 'cancelled' ? (
          <EmptyState icon="package" title={t('claims.cancelled')} />
        ) : (
          <ClaimForm {...props} />
        )}
      </div>
      <BackToOrder order={props.order} />
    </div>
  );
}
