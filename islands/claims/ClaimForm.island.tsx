import { type ReactElement, useState } from 'react';
import { caseFormPath, casePath } from '../../src/common/after-sales';
import type { FormState } from '../../src/common/forms';
import { Button } from '../../src/ui/Button';
import { Form } from '../../src/ui/Form';
import { ChoiceField, type Option, SelectField, TextAreaField } from '../../src/ui/fields';
import { useLocale } from '../../src/ui/locale';
import { island } from '../core/island';
import { leaveFor } from '../core/leave-for';
import { useFormCall } from '../core/use-form-call';
import { IbanField } from './IbanField';

interface ClaimFormProps {
  reference: string;
  /** Each kind of claim has its own words for a refusal. */
  kinds: (Option & { fail: string })[];
  asksIban: boolean;
  initial?: FormState;
}

/** Sent as a call, so that a refusal shows in the tracker's dialog. */
function ClaimForm({ reference, kinds, asksIban, initial }: ClaimFormProps): ReactElement {
  const { t, href } = useLocale();
  const [refused, setRefused] = useState<FormState>();
  const { busy, onSubmit } = useFormCall<{ id: number }>({
    path: '/api/claim',
    onDone: ({ id }) => leaveFor(href(casePath('claims', { reference }, id))),
    onRefused({ refusal: { code, message, fields } }, form) {
      const chosen = kinds.find(({ value }) => String(value) === new FormData(form).get('type'));
      const summary = code === 'invalid' ? (chosen?.fail ?? t('claims.claim.fail')) : message;
      setRefused({ values: initial?.values ?? {}, message: summary, fields });
    },
  });
  const remedies = ['', 'repair', 'replacement', 'refund'].map((value) => ({
    value,
    label: t(`claims.outcome.${value || 'agreed'}`),
  }));
  return (
    <Form
      id="claim-form"
      action={href(caseFormPath('claims', { reference }))}
      state={refused ?? initial}
      onSubmit={onSubmit}
    >
      <input type="hidden" name="purchase" value={reference} />
      <ChoiceField name="type" label={t('claims.fact.type')} options={kinds} />
      <TextAreaField
        name="note"
        label={t('claims.fact.fault')}
        hint={t('claims.claim.faultHint')}
        required
      />
      <SelectField name="remedy" label={t('claims.fact.remedy')} options={remedies} />
      {asksIban && <IbanField />}
      <Button look="primary" icon="send" busy={busy}>
        {t('claims.claim.send')}
      </Button>
    </Form>
  );
}

export default island(ClaimForm, {
  name: 'claims/ClaimForm',
  texts: [
    ...['claims.fact.type', 'claims.fact.fault', 'claims.fact.remedy', 'claims.fact.iban'],
    ...['claims.claim.faultHint', 'claims.claim.fail', 'claims.claim.send'],
    ...['claims.outcome', 'claims.ibanHint'],
  ],
});
